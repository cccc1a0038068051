// One step's field: its answer, how that was read, its verdict, its hint and its working.

import { disclose, fromTemplate } from "./page.js";
import { Picker } from "./picker.js";

export class StepField {
  checked = false; // whether the student has asked for a verdict on the answer as it stands

  /** `exercise` is the ExerciseView, which hears of all that the student does here. */
  constructor(step, id, exercise) {
    this.step = step;
    this.name = step.name;
    const root = (this.root = fromTemplate("step"));
    root.dataset.step = step.name;
    root.dataset.type = step.type;
    this.part(".prompt").innerHTML = step.prompt_html;
    this.part("code").textContent = step.name;
    this.part(step.type === "yes-no" ? ".text" : ".choices").remove();
    this.input = this.part("input");
    this.label(id);
    if (step.names.length)
      this.picker = new Picker(this.part(".picker"), step, (name) => exercise.pick(this, name));
    this.showReading();
    this.showVerdict();

    root.addEventListener("input", () => exercise.typed(this));
    root.addEventListener("click", () => exercise.activate(this));
    root.addEventListener("focusin", ({ target }) => {
      // A pressed button waits for its click, since the picker that opens could move it from under the pointer.
      if (target.matches(":focus-visible")) exercise.activate(this);
    });
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      exercise.checkStep(this);
    });
    for (const action of ["hint", "working"]) {
      disclose(this.part(`.show-${action}`), this.part(`.${action}`), () => exercise.ask(action, this));
    }
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  /** Prompts repeat from round to round, so a screen reader hears the step's name too. */
  label(id) {
    for (const part of ["prompt", "reading", "verdict"]) this.part(`.${part}`).id = `${id}-${part}`;
    this.root.setAttribute("aria-label", this.name);
    const control = this.part(".text, .choices");
    control.id = this.part(".prompt").htmlFor = id;
    control.setAttribute("aria-labelledby", `${id}-prompt`);
    control.setAttribute("aria-describedby", `${id}-reading ${id}-verdict`);
  }

  get control() {
    return this.root.elements.choice ?? this.input;
  }

  get answer() {
    return this.control.value;
  }

  set answer(text) {
    this.control.value = text;
  }

  /** With no reading, the line says how to type the answer. */
  showReading(reading, cluster) {
    const line = this.part(".reading");
    if (reading?.html) line.innerHTML = reading.html;
    else line.textContent = this.step.how_to_type;
    line.classList.toggle("unreadable", reading?.readable === false);
    this.picker?.show(reading?.groups ?? [], cluster);
  }

  showVerdict(marked) {
    const box = this.part(".verdict");
    this.status = this.root.dataset.status = marked?.status ?? "";
    this.part(".marks").textContent = marked?.marks ?? this.step.marks;
    this.input.setAttribute("aria-invalid", ["wrong", "unreadable"].includes(this.status));
    if (!marked) return box.replaceChildren();
    const verdict = fromTemplate("verdict");
    verdict.querySelector(".symbol").textContent = marked.symbol;
    verdict.querySelector(".word").textContent = marked.word;
    verdict.querySelector(".message").innerHTML = marked.message_html;
    // An unchanged verdict is left alone, or a screen reader would say it again at every check.
    if (!verdict.isEqualNode(box.firstChild)) box.replaceChildren(verdict);
  }
}
