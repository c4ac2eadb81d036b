// Starts the views, shows the one that the address names, and hands a dropped file to the right one.

import { startBoard } from "./board.js";
import { offerFiles } from "./chosen.js";
import { byId, guarded } from "./dom.js";
import { openDraft, startDraft } from "./draft.js";
import { openRuleFiles, startEditions } from "./editions.js";
import { showComparison } from "./printed.js";
import { showRules, startRules } from "./rules.js";
import { openMany, startSite } from "./site.js";
import { state, update } from "./store.js";
import { startWhich } from "./which.js";

function showView() {
  const named = location.hash.slice(1);
  update({ view: byId(`${named}-view`) ? named : "draft" });
  for (const link of document.querySelectorAll("nav a")) {
    const shown = link.hash === `#${state.view}`;
    byId(`${link.hash.slice(1)}-view`).hidden = !shown;
    link.ariaCurrent = shown ? "page" : null;
    if (shown) document.title = `${link.textContent} · pegproof`;
  }
  showRules();
  showComparison();
}

function watchDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
    highlight(hasFiles(event));
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", async (event) => {
    highlight(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const isYaml = (file) => /\.ya?ml$/i.test(file.name);
    const isDecisions = (file) => /\.pegproof\.ya?ml$/i.test(file.name);
    const ruleFiles = files.filter((file) => isYaml(file) && !isDecisions(file));
    const draftFiles = [files.find((file) => !isYaml(file)), files.find(isDecisions)].filter(Boolean);
    const many = files.filter((file) => !isYaml(file)).length > (state.view === "site" ? 0 : 1);
    location.hash = ruleFiles.length ? "editions" : "draft";
    if (ruleFiles.length) await openRuleFiles(ruleFiles);
    if (many) return openMany(files);
    for (const file of draftFiles) await openDraft([file]);
  });
}

const start = guarded("picker", async () => {
  await offerFiles();
  startDraft();
  startBoard();
  startRules();
  startEditions();
  startSite();
  startWhich();
  watchDrops();
  addEventListener("hashchange", showView);
  showView();
});

start();
