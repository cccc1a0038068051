// Buttons for the names in a set, a partition or a merge. They serve where the figure cannot:
// for the keyboard, for screen readers, and for points that it does not draw.

import { inTurn, labels } from "./page.js";

function chip(text, onClick) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = text;
  button.addEventListener("click", onClick);
  return button;
}

export class Picker {
  cluster = 0; // the one that clicks go to; one past the last is a new cluster
  groups = [];

  constructor(root, { type, names }, onPick) {
    Object.assign(this, { root, type, names, onPick });
    root.querySelector("span").textContent = labels[`pick_${type}`];
    this.clusterRow = root.querySelector(".clusters");
    this.nameRow = root.querySelector(".names");
    this.clusterRow.hidden = type !== "clusters";
    this.newCluster = chip(`+ ${labels.new_cluster}`, () => this.choose(() => this.groups.length));
    this.clusterRow.append(this.newCluster);
  }

  open() {
    if (!this.nameRow.children.length) {
      this.nameRow.append(...this.names.map((name) => chip(name, () => this.onPick(name))));
    }
    this.root.hidden = false;
    this.show(this.groups);
  }

  close() {
    this.root.hidden = true;
  }

  /** In turn, so that the clicks made before it still go to the old cluster. */
  choose(cluster) {
    inTurn(() => this.show(this.groups, cluster()));
  }

  /** `groups` is what the checker read from the answer. Buttons are kept, so that focus is too. */
  show(groups, cluster = this.cluster) {
    this.groups = groups;
    this.cluster = Math.min(cluster, groups.length);
    const partition = this.type === "clusters";
    if (partition) this.showClusters();
    [...this.nameRow.children].forEach((button, index) => {
      const place = groups.findIndex((group) => group.includes(this.names[index]));
      button.setAttribute("aria-pressed", partition ? place === this.cluster : place >= 0);
      if (!partition) return;
      button.dataset.cluster = place < 0 ? "" : place + 1;
      button.setAttribute(
        "aria-label",
        this.names[index] + (place < 0 ? "" : `, ${labels.cluster} ${place + 1}`),
      );
    });
  }

  showClusters() {
    const chips = () => [...this.clusterRow.children].slice(0, -1);
    const count = Math.max(this.groups.length, this.cluster + 1);
    for (const spare of chips().slice(count)) spare.remove();
    for (let place = chips().length; place < count; place++) {
      this.newCluster.before(chip(`${labels.cluster} ${place + 1}`, () => this.choose(() => place)));
    }
    chips().forEach((button, place) => button.setAttribute("aria-pressed", place === this.cluster));
  }
}
