// The figure and the data, which stay in view while the student answers.

const REACH = 32; // pixels from a point within which a click picks it

export class Board {
  constructor(root, question, onPick) {
    this.root = root;
    this.drawing = root.querySelector(".drawing");
    root.querySelector(".data").innerHTML = question.data_html;
    this.draw(question.figure_html);

    const has = { figure: question.figure_html, data: question.data_html, none: true };
    for (const button of root.querySelectorAll(".views button")) {
      if (!has[button.value]) button.remove();
      button.addEventListener("click", () => this.show(button.value));
    }
    this.show(root.querySelector(".views button").value);
    root.hidden = !has.figure && !has.data;
    root.classList.toggle("no-figure", !has.figure);

    // Not "click", which is lost if the figure is redrawn between press and release.
    this.drawing.addEventListener("pointerup", (event) => {
      const name = event.button === 0 ? this.nameNear(event) : undefined;
      if (name !== undefined) onPick(name);
    });
    // On a phone the board covers the top of the page, so focused fields must scroll clear of it.
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--board-height", `${root.offsetHeight}px`);
    }).observe(root);
  }

  show(view) {
    this.root.dataset.view = view;
    for (const button of this.root.querySelectorAll(".views button")) {
      button.setAttribute("aria-pressed", button.value === view);
    }
  }

  draw(html) {
    if (html !== this.html) this.drawing.innerHTML = this.html = html;
  }

  setPicking(picking) {
    this.drawing.classList.toggle("picking", picking);
  }

  /** The point whose mark or label is nearest, so that a finger need not be exact. */
  nameNear({ clientX, clientY }) {
    let [nearest, least] = [undefined, REACH];
    for (const part of this.drawing.querySelectorAll(".point, .point > *")) {
      const box = part.getBoundingClientRect();
      const away = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
      if (away < least) [nearest, least] = [part.closest(".point").dataset.name, away];
    }
    return nearest;
  }
}
