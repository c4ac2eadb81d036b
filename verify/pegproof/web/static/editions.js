// The editor's own rule files: describing an edition, and uploading, downloading and removing files.

import { ask, upload } from "./api.js";
import { choices, startBuilding } from "./building.js";
import { offerFiles, ownFiles, ownParts, ownScenarios, pickers, rulesInUse, sharedChanged, useRules } from "./chosen.js";
import { announce, byId, download, element, guarded, onFiles, row } from "./dom.js";
import { startPrinted } from "./printed.js";
import { watch } from "./shelf.js";
import { state, update } from "./store.js";
import { reportTask } from "./task.js";
import { recent } from "./work.js";

const proof = reportTask("proof", "check");

function list() {
  const rows = ownParts().map(({ name, title, about }) => {
    const words = [element("strong", {}, title), " ", element("code", {}, name), element("br", {}), about];
    const text = ownScenarios()[name];
    const scenarios = text && { Scenarios: () => download({ name: name.replace(/\.ya?ml$/i, ".scenarios.yaml"), text }) };
    return row(name, words, { Download: () => download({ name, text: ownFiles()[name] }), ...scenarios, Remove: () => remove(name) });
  });
  byId("files-none").hidden = rows.length > 0;
  byId("files-list").replaceChildren(...rows);
}

const remove = guarded("files", async (name) => {
  const built = ownParts().filter((part) => part.needs.includes(name)).map((part) => part.name);
  if (built.length) throw new Error(`${name} cannot be removed while others are based on it. First remove ${built.join(", ")}.`);
  const drafts = recent().filter(({ rules }) => rules && [rules.edition, ...rules.variants].includes(name));
  const used = drafts.length ? ` ${drafts.length} of your drafts ${drafts.length > 1 ? "were" : "was"} checked against it.` : "";
  if (!confirm(`Remove ${name}?${used} Download it first if you want to keep it.`)) return;
  await offerFiles({}, [name]);
  list();
  proof.forget();
  byId("files-heading").focus();
});

// Takes in files, puts them to use and checks the rule set that results.
async function add(files, { check = true, replace = false } = {}) {
  const replaced = files.filter(({ name, text }) => !replace && (ownFiles()[name] ?? text) !== text);
  if (!replaced.every(({ name }) => confirm(`You already have a different ${name}. Replace it?`))) return;
  const added = Object.fromEntries(files.map(({ name, text }) => [name, text]));
  await offerFiles(added, [], Object.fromEntries(files.filter((file) => file.scenarios).map((file) => [file.name, file.scenarios])));
  const fresh = ownParts().filter((part) => part.name in added);
  const edition = fresh.findLast((part) => part.kind === "edition" && !fresh.some(({ needs }) => needs.includes(part.name)));
  list();
  await useRules(edition?.name ?? [pickers.rules.name, ...fresh.map((part) => part.name)].join("+"));
  announce(`Now using ${pickers.rules.name}.`);
  if (!check) return;
  byId("files-heading").focus();
  proof.start(rulesInUse());
}

export const openRuleFiles = guarded("files", async (files) => {
  await add(await Promise.all(files.map((file) => upload("rules", file))));
});

const describe = guarded("edition", async (event) => {
  event.preventDefault();
  await pickers.base.settled;
  const { title, source } = state;
  await add([await ask("describe", { title, source, ...choices() })]);
});

export function startEditions() {
  for (const key of ["title", "source"]) {
    const input = byId(`edition-${key}`);
    input.value = state[key];
    input.addEventListener("input", () => update({ [key]: input.value }));
  }
  byId("edition-form").addEventListener("submit", describe);
  onFiles(byId("files-open"), byId("files-file"), openRuleFiles);
  const refresh = guarded("files", () => offerFiles().then(list));
  watch("rules", refresh);
  // The command or an assistant may have added an edition meanwhile.
  addEventListener("focus", () => sharedChanged().then((changed) => changed && refresh(), () => {}));
  startBuilding();
  startPrinted(add);
  list();
  proof.resume();
}
