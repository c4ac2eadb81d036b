// Several drafts at once. The files stay in this tab; one that is opened from the table becomes a draft.

import { ask, upload } from "./api.js";
import { ownFiles, pickers } from "./chosen.js";
import { announce, byId, download, guarded, onFiles, place } from "./dom.js";
import { openDraft } from "./draft.js";
import { ruleSetName } from "./picker.js";
import { Task } from "./task.js";
import { recent } from "./work.js";

const BESIDE = ".pegproof.yaml";
const result = byId("site-result");
const task = new Task("site", "site", show, undefined, { kept: false });
let chosen = new Map(); // each file, by its path
let downloads = {};

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be opened. If it has changed, choose the files again.`));
    reader.readAsDataURL(new Blob([file]));
  });
}

const encoded = async (names) => Object.fromEntries(await Promise.all(names.map(async (name) => [name, await inBase64(chosen.get(name))])));

// Many articles are called index.md, so only the same bytes make it the same draft.
async function keptDraft(file, drafts) {
  if (!crypto.subtle) return undefined; // a page that is served to other machines has none
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const digest = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return drafts.find((draft) => draft.upload?.digest === digest);
}

const check = guarded("site", async () => {
  const { names } = await ask("drafts-among", { names: [...chosen.keys()] });
  const [decisions, editions, drafts] = [{}, {}, recent()];
  for (const name of names) {
    const kept = await keptDraft(chosen.get(name), drafts);
    if (kept?.decisions) decisions[name] = kept.decisions;
    if (kept?.rules && ruleSetName(kept.rules) !== kept.guess) editions[name] = ruleSetName(kept.rules);
  }
  await pickers.rules.settled;
  result.replaceChildren();
  await task.start({
    drafts: await encoded(names),
    beside: await encoded(names.map((name) => name + BESIDE).filter((name) => chosen.has(name))),
    rules: byId("site-default").checked ? pickers.rules.name : "",
    files: ownFiles(),
    decisions,
    editions,
  });
});

export function openMany(files) {
  chosen = new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
  location.hash = "site";
  return check();
}

function show(report) {
  ({ downloads } = report);
  place(result, report.html);
  announce(result.querySelector(".verdict").textContent);
}

// It opens with the decisions that the table went by, and not with those of another file of its name.
const open = guarded("site", async ({ open: name, rules, guess }) => {
  const [edition, ...variants] = rules.split("+");
  const [file, beside] = [chosen.get(name), chosen.get(name + BESIDE)];
  const kept = (await keptDraft(file, recent()))?.decisions;
  const decisions = kept || (beside ? (await upload("decisions", beside)).decisions : "");
  location.hash = "draft";
  await openDraft([file], { rules: { edition, variants }, guess, decisions });
});

export function startSite() {
  onFiles(byId("site-open"), byId("site-files"), openMany);
  onFiles(byId("site-open-folder"), byId("site-folder"), openMany);
  byId("site-default").addEventListener("change", () => chosen.size && check());
  result.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.download) download(downloads[dataset.download]);
    if (dataset.open) open(dataset);
  });
}
