// The findings beside the draft: what their buttons do, and where the focus goes next.

import { announce, byId, download, guarded, place, reveal } from "./dom.js";
import { askForReading } from "./reading.js";
import { draft, fileName, save } from "./work.js";

const MARGIN = 16;

export class Findings {
  constructor(root, { amend, assist, choose, fix }) {
    Object.assign(this, { root, amend, assist, choose, fix });
    const press = guarded("draft", (button) => this.#press(button));
    root.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      if (button) press(button);
      else this.follow(event);
    });
    root.addEventListener("focusin", ({ target }) => target.closest(".rewritten")?.classList.add("begun"));
    root.addEventListener("input", ({ target }) => {
      if (target.id === "mark-unchecked") save({ markUnchecked: target.checked });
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
      box.parentElement.classList.toggle("begun", box.value !== box.defaultValue);
    }
    if (byId("mark-unchecked")) byId("mark-unchecked").checked = draft.markUnchecked;
    announce(byId("verdict").textContent);
  }

  // Goes to the sentence `at`, if it still waits for the editor or is to be `kept` in hand; or to the card
  // that now has its `place` among those waiting; or into a `fold`; else to the end of the work or the verdict.
  // What takes a card's place comes to its `top` in the window, so that the page seems to stand still.
  focus({ at, kept, place, top, fold, reword }) {
    const waiting = this.#waiting();
    const same = (kept ? [...this.root.querySelectorAll(".finding")] : waiting).find((card) => Number(card.dataset.index) === at);
    const card = same ?? (place === undefined ? null : (waiting[place] ?? waiting[0]));
    const end = place !== undefined && byId("finished");
    reveal(card ?? byId(fold)?.querySelector("summary") ?? (end || byId("verdict")));
    if (!card) return end && byId("verdict").scrollIntoView({ block: "nearest" });
    const { top: now, height } = card.getBoundingClientRect();
    scrollBy(0, now - Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN)));
    if (reword) same?.querySelector("textarea")?.focus();
  }

  #waiting() {
    return [...this.root.querySelectorAll(".finding[data-waiting]")];
  }

  // A link to a sentence opens its finding. The address is left alone, since it names the view.
  follow(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    reveal(byId(link.hash.slice(1)));
  }

  async #press(button) {
    const { rewrite, decide, reread, nearest, unread, add, choose, assist, fix, download: wanted } = button.dataset;
    const card = button.closest(".finding");
    const index = Number(card?.dataset.index);
    const next = { place: Math.max(0, this.#waiting().indexOf(card)), top: card?.getBoundingClientRect().top };
    const settle = (action, claims) => {
      const kept = !card.hasAttribute("data-waiting");
      return this.amend("decide", { index, action, claims }, { ...next, at: index, kept, reword: action === "reject" });
    };
    if (rewrite) {
      const words = rewrite === "use" ? card.querySelector("textarea").value : "";
      if (words.trim() === card.querySelector("blockquote").textContent.trim()) {
        const box = card.querySelector("textarea");
        box.setCustomValidity("This is the sentence as it stands. Change it first, or delete it.");
        box.reportValidity();
        return box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
      }
      if (words && !draft.accepted.includes(words)) save({ accepted: [...draft.accepted, words] });
      await this.amend("rewrite", { index, words }, next);
    } else if (decide) {
      await settle(decide, []);
    } else if (reread) {
      const sentence = card.querySelector("blockquote").textContent;
      const keys = JSON.parse(reread);
      // To keep the readings as they are says nothing of the words that they leave out.
      const saving = (claims) => settle(String(claims) === String(keys) ? "confirm" : "change", claims);
      await askForReading({ sentence, keys, nearest: JSON.parse(nearest), unread }, saving);
    } else if (add) {
      await this.amend("extend", { words: add }, { fold: "omitted" });
    } else if (choose) {
      await this.choose(choose);
    } else if (assist) {
      await this.assist();
    } else if (fix) {
      await this.fix();
    } else if (wanted) {
      download(wanted === "text" ? { name: fileName(draft), text: draft.text } : this.downloads[wanted]);
    }
  }
}
