// Chooses the language and the view from the address.

import { call, Refusal } from "./api.js";
import { contentsView } from "./contents.js";
import { ExerciseView } from "./exercise.js";
import { address, fromTemplate, inTurn, labels, query } from "./page.js";
import { savedLanguage, saveLanguage } from "./store.js";

const main = document.querySelector("main");
const languages = [...document.querySelectorAll(".languages a")];
const place = { exercise: query.get("exercise"), seed: query.get("seed") };

async function speak() {
  const known = languages.map((link) => link.dataset.lang);
  const wanted = [query.get("lang"), savedLanguage()].find((lang) => known.includes(lang));
  const { lang, labels: words } = await call("labels", { lang: wanted });
  Object.assign(labels, words);
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : lang;
  document.querySelector(".home").href = address({});
  for (const link of languages) {
    link.href = address({ ...place, lang: link.dataset.lang });
    link.setAttribute("aria-current", link.dataset.lang === lang);
    link.addEventListener("click", () => saveLanguage(link.dataset.lang));
  }
  return lang;
}

function missingView(reason) {
  const view = fromTemplate("missing");
  view.querySelector("h1").textContent = reason;
  view.querySelector("a").href = address({});
  return view;
}

async function show() {
  const lang = await speak();
  if (!place.exercise) return main.replaceChildren(contentsView(await call("contents", { lang })));
  try {
    const question = await call("question", { ...place, lang });
    document.title = `${question.title} · clusterdrill`;
    const view = new ExerciseView({ ...place, lang }, question);
    main.replaceChildren(view.root);
    view.restore();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    main.replaceChildren(missingView(error.message));
  }
}

inTurn(show);
// The Back button may bring a page out of the browser's cache, with progress that is out of date.
addEventListener("pageshow", (event) => event.persisted && inTurn(show));
