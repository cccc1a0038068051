// What every view shares: labels, templates, addresses, the alert line and the queue of work.
//
// Only the checker's `html` and `..._html` fields, which it has escaped, ever go into innerHTML.

import { Refusal } from "./api.js";

export const labels = {};
export const query = new URLSearchParams(location.search);

/** A copy of one of index.html's templates, with its labels filled in. */
export function fromTemplate(id) {
  const root = document.getElementById(id).content.cloneNode(true);
  for (const node of root.querySelectorAll("[data-label]")) node.textContent = labels[node.dataset.label];
  for (const node of root.querySelectorAll("[data-name-label]")) {
    node.setAttribute("aria-label", labels[node.dataset.nameLabel]);
  }
  return root.firstElementChild;
}

/** This page's address with other parameters. Empty ones are left out. */
export function address(parameters) {
  const kept = Object.entries({ lang: query.get("lang"), ...parameters }).filter(([, value]) => value);
  return kept.length ? `?${new URLSearchParams(kept)}` : "./";
}

export function warn(text) {
  document.querySelector(".alert").textContent = text;
}

let last = Promise.resolve();
let waiting = 0;
let failed = false;

/** Runs tasks one after another, so that quick clicks keep their order and no late reply undoes a newer one. */
export function inTurn(task) {
  const main = document.querySelector("main");
  main.setAttribute("aria-busy", ++waiting > 0);
  last = last.then(async () => {
    try {
      await task();
      if (failed) warn("");
      failed = false;
    } catch (error) {
      failed = true;
      warn(error instanceof Refusal ? error.message : (labels.offline ?? error.message));
      if (!(error instanceof Refusal)) console.error(error);
    }
    main.setAttribute("aria-busy", --waiting > 0);
  });
}

/** Has a button show and hide a panel, whose HTML is fetched each time that it opens. */
export function disclose(button, panel, fetchHtml) {
  button.addEventListener("click", () =>
    inTurn(async () => {
      panel.innerHTML = panel.hidden ? (await fetchHtml()).html : "";
      panel.hidden = !panel.hidden;
      button.setAttribute("aria-expanded", !panel.hidden);
    }),
  );
}

export function download({ file, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
