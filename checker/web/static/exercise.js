// The page of one exercise. It holds the student's answers as text, and asks the checker what they mean.

import { call } from "./api.js";
import { Board } from "./board.js";
import { address, disclose, download, fromTemplate, inTurn, labels } from "./page.js";
import { StepField } from "./step.js";
import { SavedAnswers, saveProgress } from "./store.js";

const TYPING_PAUSE = 150; // milliseconds

export class ExerciseView {
  fields = [];

  /** `place` holds the exercise's id, the seed and the language. */
  constructor(place, question) {
    Object.assign(this, { place, question, root: fromTemplate("exercise") });
    this.saved = new SavedAnswers(place.exercise, question.fingerprint);
    this.part("h1").textContent = question.title;
    this.part(".question").innerHTML = question.question_html;
    this.board = new Board(this.part(".board"), question, (name) => this.pick(this.active, name));
    this.part(".stages").append(...question.stages.map((stage, index) => this.stageView(stage, index)));
    this.wireLinks();
    this.wireButtons();
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  stageView({ title, steps }, index) {
    const section = fromTemplate("stage");
    section.querySelector("h2").textContent = title || (index ? labels.result : labels.answers);
    for (const step of steps) {
      const field = new StepField(step, `step${this.fields.length}`, this);
      this.fields.push(field);
      section.querySelector(".steps").append(field.root);
    }
    return section;
  }

  wireLinks() {
    const { exercise, seed } = this.place;
    this.part(".back").href = address({});
    this.part(".first-numbers").href = address({ exercise });
    this.part(".next").href = address({ exercise: this.question.next });
    this.part(".new-numbers").hidden = !this.question.can_vary;
    for (const node of this.root.querySelectorAll(".if-variant")) node.hidden = !seed;
  }

  wireButtons() {
    const actions = {
      ".skip": () => this.active.input.focus(),
      ".check-all": () => this.checkAll(),
      ".new-numbers": () => inTurn(() => this.newNumbers()),
      ".download": () => inTurn(async () => download(await this.ask("sheet"))),
      ".download-exercise": () => inTurn(async () => download(await this.ask("variant"))),
      ".restart": () => this.restart(),
    };
    for (const [selector, action] of Object.entries(actions))
      this.part(selector).addEventListener("click", action);
    disclose(this.part(".show-solution"), this.part(".solution"), () => this.ask("solution"));
  }

  /** Calls the checker with all the answers, about one step or none. */
  ask(action, field, more) {
    const answers = Object.fromEntries(this.fields.filter((f) => f.answer).map((f) => [f.name, f.answer]));
    return call(action, {
      ...this.place,
      fingerprint: this.question.fingerprint,
      step: field?.name,
      answers,
      ...more,
    });
  }

  restore() {
    const saved = this.saved.all();
    for (const field of this.fields) {
      field.answer = saved[field.name]?.answer ?? "";
      field.checked = Boolean(saved[field.name]?.checked);
    }
    this.activate(this.fields.find((field) => !field.answer) ?? this.fields.at(-1));
    inTurn(() => this.read(this.fields.filter((field) => field.answer)));
    if (this.fields.some((field) => field.checked)) inTurn(() => this.mark());
  }

  /** Makes this the step that the figure shows, and that its clicks go to. */
  activate(field) {
    if (field === this.active) return;
    this.active?.root.classList.remove("active");
    field.root.classList.add("active");
    field.picker?.open();
    this.active = field;
    this.board.setPicking(Boolean(field.picker));
    inTurn(() => this.redraw());
  }

  typed(field) {
    this.changed(field);
    clearTimeout(field.pause);
    field.pause = setTimeout(() => inTurn(() => this.read([field]).then(() => this.redraw())), TYPING_PAUSE);
  }

  pick(field, name) {
    if (!field.step.names.includes(name)) return;
    inTurn(async () => {
      const { answer, cluster, reading } = await this.ask("pick", field, {
        name,
        cluster: field.picker.cluster,
      });
      field.answer = answer;
      field.showReading(reading, cluster);
      this.changed(field);
      await this.redraw();
    });
  }

  changed(field) {
    if (field.checked) this.showTotal();
    this.setChecked(field, false);
    field.showVerdict();
    this.setProgress("started");
  }

  setChecked(field, checked) {
    field.checked = checked;
    this.saved.set(field.name, field.answer, checked);
  }

  setProgress(progress) {
    saveProgress(this.place.exercise, this.question.original_fingerprint, progress);
  }

  async read(fields) {
    if (!fields.length) return;
    const answers = Object.fromEntries(fields.map((field) => [field.name, field.answer]));
    const { steps } = await this.ask("read", null, { answers });
    for (const field of fields) field.showReading(steps[field.name]);
  }

  async redraw() {
    if (this.question.figure_html) this.board.draw((await this.ask("figure", this.active)).html);
  }

  /** After a right answer, the next step takes over, and takes the cursor if this one had it. */
  checkStep(field) {
    inTurn(async () => {
      this.setChecked(field, true);
      await this.mark();
      const next = this.fields[this.fields.indexOf(field) + 1];
      if (field.status !== "right" || !next || this.active !== field) return;
      const byKeyboard = field.root.querySelector(":focus-visible");
      field.picker?.close();
      this.activate(next);
      if (byKeyboard) next.input.focus({ preventScroll: true });
      next.root.scrollIntoView({ block: "nearest" });
    });
  }

  checkAll() {
    inTurn(async () => {
      for (const field of this.fields) this.setChecked(field, true);
      await this.mark();
      const first = this.fields.find((field) => ["wrong", "unreadable"].includes(field.status));
      if (!first) return;
      this.activate(first);
      first.part(".check").focus({ preventScroll: true });
      first.root.scrollIntoView({ block: "nearest" });
    });
  }

  /** Every checked step is marked afresh, since a change to one answer can change the verdicts after it. */
  async mark() {
    const steps = this.fields.filter((field) => field.checked).map((field) => field.name);
    const report = await this.ask("check", null, { steps });
    const verdicts = new Map(report.steps.map((marked) => [marked.name, marked]));
    for (const field of this.fields.filter((each) => each.checked))
      field.showVerdict(verdicts.get(field.name));
    this.showTotal(report);
    if (report.finished) this.setProgress("finished");
  }

  showTotal(report) {
    this.part(".score").textContent = report?.summary ?? "";
    this.part(".problems").textContent = report?.problems.join(" ") ?? "";
    this.part(".done").hidden = !report?.finished;
    this.part(".next").hidden = !(report?.finished && this.question.next);
  }

  /** The numbers are drawn before the page is left, so that a failure leaves the student where they were. */
  async newNumbers() {
    const seed = String(100000 + Math.floor(Math.random() * 900000));
    await call("question", { ...this.place, seed });
    location.assign(address({ exercise: this.place.exercise, seed }));
  }

  restart() {
    if (!confirm(labels.restart_sure)) return;
    inTurn(() => {
      this.saved.clear();
      location.reload();
    });
  }
}
