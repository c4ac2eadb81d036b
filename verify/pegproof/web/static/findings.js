// The findings beside the draft: what their buttons do, and where the focus goes next.

import { announce, byId, download, guarded, place, reveal } from "./dom.js";
import { askForReading } from "./reading.js";
import { draft, save } from "./work.js";

export class Findings {
  constructor(root, { amend, assist, choose, fix }) {
    Object.assign(this, { root, amend, assist, choose, fix });
    const press = guarded("draft", (button) => this.#press(button));
    root.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      if (button) press(button);
      else this.follow(event);
    });
    root.addEventListener("input", ({ target }) => {
      if (!target.dataset.sentence) return;
      save({ written: { ...draft.written, [target.dataset.sentence]: target.value } });
    });
  }

  show({ findings, downloads }) {
    const unfolded = [...this.root.querySelectorAll(".fold[open]")].map((fold) => fold.id);
    this.downloads = downloads;
    place(this.root, findings);
    for (const id of unfolded) byId(id)?.toggleAttribute("open", true);
    for (const box of this.root.querySelectorAll("textarea")) {
      if (Object.hasOwn(draft.written, box.dataset.sentence)) box.value = draft.written[box.dataset.sentence];
    }
    announce(byId("verdict").textContent);
  }

  // Goes to the sentence `at`; or the first `from` there on whose card is `having` some control; or into a
  // `fold`; else to the verdict.
  focus({ at, from, having = "textarea", fold }) {
    const cards = [...this.root.querySelectorAll(".finding")];
    const waiting = cards.filter((card) => card.querySelector(having));
    const next = from === undefined ? null : (waiting.find((card) => card.dataset.index >= from) ?? waiting[0]);
    const same = cards.find((card) => Number(card.dataset.index) === at);
    reveal(same ?? next ?? byId(fold)?.querySelector("summary") ?? byId("verdict"));
  }

  // A link to a sentence opens its finding. The address is left alone, since it names the view.
  follow(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    reveal(byId(link.hash.slice(1)));
  }

  async #press(button) {
    const { rewrite, decide, claim, reread, readAs, unread, add, choose, assist, fix, download: wanted } = button.dataset;
    const card = button.closest(".finding");
    const index = Number(card?.dataset.index);
    const settle = (action, claims) => this.amend("decide", { index, action, claims }, { at: index });
    if (rewrite) {
      const words = rewrite === "use" ? card.querySelector("textarea").value : "";
      if (words.trim() === card.querySelector("blockquote").textContent.trim()) {
        const box = card.querySelector("textarea");
        box.setCustomValidity("This is the sentence as it stands. Change it first, or delete it.");
        box.reportValidity();
        return box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
      }
      if (words && !draft.accepted.includes(words)) save({ accepted: [...draft.accepted, words] });
      await this.amend("rewrite", { index, words }, { from: index });
    } else if (decide === "vouch") {
      await this.amend("decide", { index, action: decide }, { from: index, having: "[data-decide=vouch]" });
    } else if (decide) {
      await settle(decide, claim ? [claim] : []);
    } else if (reread) {
      const sentence = card.querySelector("blockquote").textContent;
      const keys = JSON.parse(reread);
      // To keep the readings as they are says nothing of the words that they leave out.
      const saving = (claims) => settle(String(claims) === String(keys) ? "confirm" : "change", claims);
      await askForReading({ sentence, keys, texts: JSON.parse(readAs), unread }, saving);
    } else if (add) {
      await this.amend("extend", { words: add }, { fold: "omitted" });
    } else if (choose) {
      await this.choose(choose);
    } else if (assist) {
      await this.assist();
    } else if (fix) {
      await this.fix();
    } else if (wanted) {
      download(wanted === "text" ? draft : this.downloads[wanted]);
    }
  }
}
