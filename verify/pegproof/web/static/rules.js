// The rules in use written out, with their caveats, and the check and comparison of them.

import { onRulesChange, pickers, rulesInUse } from "./chosen.js";
import { byId, complain, download, placeReport } from "./dom.js";
import { state } from "./store.js";
import { reportTask, Task } from "./task.js";

const check = reportTask("check", "check");
const diff = reportTask("diff", "diff");
const sheet = new Task("sheet", "show", (report) => placeReport(byId("rules-sheet"), report), undefined, { kept: false });
const publishing = new Task("publish", "publish", published, undefined, { kept: false });

function published(file) {
  download(file);
  if (file.undecided.length) complain("publish", `Left out, since it could not be decided: ${file.undecided.join(" ")}`);
}

async function publish(card) {
  await pickers.rules.settled;
  publishing.start({ ...rulesInUse(), format: byId("publish-format").value, card });
}

// Checking the notes of a variant takes seconds, so the rules are written out only when they are in view.
export function showRules() {
  if (state.view === "rules" && !sheet.running && !byId("rules-sheet").firstChild) sheet.start(rulesInUse());
}

async function start(task) {
  await Promise.all([pickers.rules.settled, pickers.other.settled]);
  task.start({ ...rulesInUse(), other: pickers.other.name });
}

export function startRules() {
  byId("check-start").addEventListener("click", () => start(check));
  byId("publish-sheet").addEventListener("click", () => publish(false));
  byId("publish-card").addEventListener("click", () => publish(true));
  byId("diff-start").addEventListener("click", () => start(diff));
  byId("diff-result").addEventListener("click", async ({ target }) => {
    if (!("copy" in target.dataset)) return;
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = "Copied";
  });
  byId("other").addEventListener("change", () => diff.forget());
  onRulesChange(() => {
    for (const task of [check, diff, sheet, publishing]) task.forget();
    byId("rules-sheet").replaceChildren();
    showRules();
  });
  check.resume();
  diff.resume();
}
