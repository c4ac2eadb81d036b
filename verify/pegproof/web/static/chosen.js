// The rules in use, and the editor's own rule files. Every view listens here for a change.

import { ask } from "./api.js";
import { byId, complain, element } from "./dom.js";
import { Picker } from "./picker.js";
import { drop, under, write } from "./shelf.js";

const listeners = [];
const unstored = {}; // files that the browser had no room for
// The files that pegproof keeps, for the command and the assistant too. Unless it `shares`, the browser keeps them.
let shared = { shares: false, files: {}, scenarios: {} };
let parts = [];
let told = null;

export const ownFiles = () => ({ ...shared.files, ...Object.fromEntries(under("rules/")), ...unstored });
export const ownScenarios = () => ({ ...shared.scenarios, ...Object.fromEntries(under("scenarios/")) });
export const sharedChanged = async () => JSON.stringify(await ask("shared")) !== JSON.stringify(shared);
export const ownParts = () => parts.filter((part) => part.own);

export const pickers = {
  rules: new Picker("picker", "rules", ownFiles, changed),
  other: new Picker("other", "other", ownFiles),
  base: new Picker("base", "base", ownFiles),
};

export const onRulesChange = (listener) => listeners.push(listener);
export const rulesInUse = () => ({ rules: pickers.rules.name, files: ownFiles() });

// Differs whenever the rules in use do: their name, and each of the editor's files that goes into them.
export function rulesMark() {
  const { rules, files } = rulesInUse();
  const used = ownParts().filter((part) => rules.split("+").includes(part.name));
  return JSON.stringify([rules, ...used.flatMap((part) => [part.name, ...part.needs]).map((name) => files[name])]);
}

function changed(fit) {
  complain("picker", fit?.error ? `These rules cannot be used:\n${fit.error}` : "");
  byId("caveats").replaceChildren(...(fit?.caveats ?? []).map((text) => element("p", { className: "notice" }, text)));
  if (told === rulesMark()) return;
  told = rulesMark();
  for (const listener of listeners) listener();
}

export function useRules(name) {
  const [edition, ...variants] = name.split("+");
  return pickers.rules.choose({ edition, variants });
}

// `added` and `scenarios` map names of rule files to texts. None is kept unless pegproof accepts them all.
export async function offerFiles(added = {}, removed = [], scenarios = {}) {
  shared = await ask("shared");
  const files = { ...ownFiles(), ...added };
  for (const name of removed) delete files[name];
  ({ parts } = await ask("choices", { files, new: Object.keys(added), edition: pickers.rules.edition }));
  const changed = [...removed, ...Object.keys(added)];
  // A file is of no use to the command without those that it is based on.
  const needed = parts.filter(({ name }) => name in added).flatMap(({ name, needs }) => [name, ...needs.filter((base) => !(base in shared.files))]);
  const keeping = { files: Object.fromEntries(needed.map((name) => [name, files[name]])), scenarios, removed };
  if (shared.shares && changed.length) shared = await ask("keep", keeping);
  for (const name of changed) {
    delete unstored[name];
    for (const folder of ["rules", "scenarios"]) drop(`${folder}/${name}`);
    if (shared.shares || !(name in added)) continue;
    if (!write(`rules/${name}`, added[name])) unstored[name] = added[name];
    if (scenarios[name]) write(`scenarios/${name}`, scenarios[name]);
  }
  if (shared.shares && changed.length) write("rules-shared", Date.now()); // tells the other tabs
  await Promise.all(Object.values(pickers).map((picker) => picker.offer(parts)));
}
