// What this browser remembers. The server keeps nothing.

import { labels, warn } from "./page.js";

function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`clusterdrill:${key}`));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(`clusterdrill:${key}`, JSON.stringify(value));
  } catch {
    warn(labels.unsaved);
  }
}

export const savedLanguage = () => load("lang");
export const saveLanguage = (lang) => save("lang", lang);

/** "started", "finished" or null. Finishing any of an exercise's variants finishes it, for good. */
export const progressOf = (id, fingerprint) => load(`progress:${id}:${fingerprint}`);

export function saveProgress(id, fingerprint, progress) {
  if (progressOf(id, fingerprint) !== "finished") save(`progress:${id}:${fingerprint}`, progress);
}

/** The answers to one set of numbers. Each step is saved alone, so that two tabs do not undo each other. */
export class SavedAnswers {
  constructor(id, fingerprint) {
    this.key = `answers:${id}:${fingerprint}`;
  }

  all() {
    return load(this.key) ?? {};
  }

  set(name, answer, checked) {
    save(this.key, { ...this.all(), [name]: { answer, checked } });
  }

  clear() {
    save(this.key, {});
  }
}
