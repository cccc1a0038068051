// The list of exercises by topic, with what the student has finished.

import { address, fromTemplate, labels } from "./page.js";
import { progressOf } from "./store.js";

function entry({ id, fingerprint, title, kind, level }) {
  const item = fromTemplate("entry");
  const progress = progressOf(id, fingerprint);
  item.dataset.progress = progress ?? "";
  item.querySelector("a").href = address({ exercise: id });
  item.querySelector(".title").textContent = title;
  item.querySelector(".about").textContent = [title === kind ? id : kind, level].filter(Boolean).join(" · ");
  item.querySelector(".progress").textContent = labels[progress] ?? "";
  return item;
}

function topic({ title, exercises }) {
  const section = fromTemplate("topic");
  section.querySelector("h2").textContent = title;
  section.querySelector("ul").append(...exercises.map(entry));
  const finished = section.querySelectorAll("[data-progress=finished]").length;
  section.querySelector(".count").textContent = `${labels.finished} ${finished}/${exercises.length}`;
  return section;
}

export function contentsView({ topics }) {
  const view = fromTemplate("contents");
  view.append(...topics.map(topic));
  return view;
}
