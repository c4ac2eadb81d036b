// An edition and those variants that fit it. The choice is kept in the store under `key`.

import { ask } from "./api.js";
import { byId, element } from "./dom.js";
import { state, update } from "./store.js";

export const ruleSetName = ({ edition, variants }) => [edition, ...variants].join("+");

const GROUPS = { "house rule": "House rules", "mix-up": "Mix-ups: rules played by mistake" };

export class Picker {
  #turn = 0;

  constructor(id, key, files, changed = () => {}) {
    Object.assign(this, { root: byId(id), key, files, changed });
    this.select = this.root.querySelector("select");
    this.root.addEventListener("change", ({ target }) => {
      const variants = [...this.root.querySelectorAll("input:checked")].map((box) => box.value);
      // Of two that cannot be combined, the one ticked last stays.
      variants.sort((a, b) => (b === target.value) - (a === target.value));
      this.choose({ edition: this.select.value, variants });
    });
  }

  get name() {
    return ruleSetName(state[this.key]);
  }

  get edition() {
    return state[this.key]?.edition ?? "";
  }

  offer(parts) {
    const editions = parts.filter((part) => part.kind === "edition");
    this.select.replaceChildren(...editions.map((part) => new Option(`${part.title} (${part.name})`, part.name)));
    const groups = new Map();
    for (const part of parts.filter(({ kind }) => kind !== "edition")) {
      const heading = part.own ? "Your own" : (GROUPS[part.standing] ?? part.standing);
      const box = element("input", { type: "checkbox", value: part.name });
      const words = element("span", {}, part.about || part.title, " ", element("code", {}, part.name));
      if (!groups.has(heading)) groups.set(heading, element("fieldset", {}, element("legend", {}, heading)));
      groups.get(heading).append(element("label", {}, box, words));
    }
    this.root.querySelector(".variants").replaceChildren(...groups.values());
    return this.choose(state[this.key] ?? { edition: editions[0].name, variants: [] });
  }

  // The choice shows at once. When `settled` resolves, what does not fit has been dropped, with a word why.
  choose({ edition, variants }) {
    const offered = [...this.select.options, ...this.root.querySelectorAll("input")].map(({ value }) => value);
    const gone = [edition, ...variants].filter((name) => !offered.includes(name));
    const known = variants.filter((name) => offered.includes(name));
    this.#set(gone.includes(edition) ? offered[0] : edition, known);
    this.settled = this.#fit(known, gone.map((name) => `${name} is no longer here.`));
    return this.settled;
  }

  async #fit(variants, notes) {
    const turn = ++this.#turn;
    const fit = await ask("fitting", { edition: this.edition, variants, files: this.files() }).catch(() => null);
    if (turn !== this.#turn) return this.settled;
    if (fit) {
      for (const box of this.root.querySelectorAll("input")) box.parentElement.hidden = !fit.offered.includes(box.value);
      for (const group of this.root.querySelectorAll("fieldset")) group.hidden = !group.querySelector("label:not([hidden])");
      this.root.querySelector("details").hidden = !fit.offered.length;
      this.#set(this.edition, fit.kept);
    }
    this.root.querySelector(".dropped").textContent = [...notes, ...(fit?.dropped ?? [])].join(" ");
    this.changed(fit);
  }

  #set(edition, variants) {
    const boxes = [...this.root.querySelectorAll("input")];
    this.select.value = edition;
    for (const box of boxes) box.checked = variants.includes(box.value);
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    this.root.querySelector("summary").textContent = ticked.length ? `Variants: ${ticked.join(", ")}` : "Add variants";
    update({ [this.key]: { edition, variants: ticked } });
  }
}
