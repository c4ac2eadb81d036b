// "Which edition do I have?": pegproof chooses each question from the answers so far.

import { ask } from "./api.js";
import { ownFiles, pickers, useRules } from "./chosen.js";
import { byId, guarded, place } from "./dom.js";

const dialog = byId("which");
const step = byId("which-step");
let answers = []; // each is [question, answer]

const show = guarded("which", async (given) => {
  const { html } = await ask("which", { answers: Object.fromEntries(given), files: ownFiles() });
  answers = given;
  place(step, html);
  byId("which-back").hidden = !answers.length;
  step.querySelector("h3").focus();
});

export function startWhich() {
  byId("which-open").addEventListener("click", () => {
    step.replaceChildren();
    dialog.showModal();
    show([]);
  });
  byId("which-back").addEventListener("click", () => show(answers.slice(0, -1)));
  byId("which-close").addEventListener("click", () => dialog.close());
  step.addEventListener("click", ({ target: { dataset }, detail }) => {
    // The second click of a double click would answer the next question.
    if (detail > 1) return;
    if (dataset.question) return show([...answers, [dataset.question, dataset.answer]]);
    if (dataset.use === undefined && dataset.add === undefined) return;
    dialog.close();
    if (dataset.use) return useRules(dataset.use);
    if (dataset.add) pickers.base.choose({ edition: dataset.add, variants: [] });
    addEventListener("hashchange", () => byId("edition-title").focus(), { once: true });
    location.hash = "editions";
  });
}
