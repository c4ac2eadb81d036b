// The dialog in which the editor says what a sentence claims: what happens, how surely, and when.

import { ask } from "./api.js";
import { rulesInUse } from "./chosen.js";
import { byId, element, guarded } from "./dom.js";

const GROUPS = { result: "What happens", fact: "The board and the box", named: "Whole rules", circumstance: "How things stand" };
const LABELS = { N: "Number", PLACE: "Place", PEGS: "Which", CARD: "Card", COLOUR: "Colour", CHANCE: "Chance", AMOUNT: "How many" };
const FIGURES = { CHANCE: "about 42%, or 1/6", AMOUNT: "200, or 40-60" };
const MODIFIERS = { "": "when", no: "when it is not so that", could: "when it is possible that", cannot: "when it is impossible that" };
const dialog = byId("reading");
const list = byId("reading-claim");
const values = byId("reading-values");
const conditions = byId("reading-conditions");
const kept = byId("reading-kept");
let parts = [];
let searchedWhen = null; // the circumstance that the search names, if it names one
let save = null;

// `keys` are the present readings, `unread` is what they leave out, and `nearest` may have been meant.
// `saving` is given the new ones, and may refuse them.
export async function askForReading({ sentence, keys, nearest, unread }, saving) {
  save = saving;
  dialog.querySelector("form").reset();
  for (const box of [list, kept.lastElementChild]) box.replaceChildren();
  byId("reading-sentence").textContent = sentence;
  byId("reading-unread").hidden = !unread;
  byId("reading-unread").firstElementChild.textContent = `Not read: ${unread.replace(/(?<!\.)$/, ".")}`;
  await Promise.all([offer([...keys, ...nearest], false), search()]);
  dialog.showModal();
}

const wordsFor = async (claims) => (await ask("read-as", { ...rulesInUse(), claims })).texts;

async function offer(keys, checked) {
  const texts = await wordsFor(keys);
  const boxes = keys.map((value) => element("input", { type: "checkbox", value, checked }));
  kept.lastElementChild.append(...boxes.map((box, n) => element("label", {}, box, " ", texts[n])));
  kept.hidden = !kept.querySelector("input");
}

function options(places, kinds) {
  const groups = kinds.map((kind) => {
    const own = places.filter((at) => parts[at].kind === kind);
    return element("optgroup", { label: GROUPS[kind] }, ...own.map((at) => new Option(parts[at].says, at)));
  });
  return groups.filter((group) => group.children.length);
}

async function search() {
  const words = byId("reading-search").value;
  const answer = await ask("parts", { ...rulesInUse(), search: words });
  if (words !== byId("reading-search").value) return;
  parts = answer.parts;
  searchedWhen = answer.when;
  byId("reading-hint").textContent = searchedWhen === null ? "" : `What happens when ${parts[searchedWhen].says}?`;
  const chosen = list.value;
  list.replaceChildren(...options(answer.found, ["result", "fact", "named"]));
  list.value = chosen;
  byId("reading-none").hidden = list.length > 0;
  if (!list.value) showChoice();
}

// A control for each blank of a part.
function blanks(part) {
  return part.arguments.map(({ type, several, choices }) => {
    const control = choices.length
      ? element("select", { multiple: several, size: several ? 4 : 0 }, ...choices.map(([key, says]) => new Option(says, key)))
      : element("input", { type: "text", inputMode: several || FIGURES[type] ? "text" : "numeric", autocomplete: "off", placeholder: FIGURES[type] ?? (several ? "6, or 1 6" : "") });
    if (FIGURES[type]) control.dataset.figure = type;
    control.required = true;
    return element("label", {}, `${LABELS[type]} `, control);
  });
}

// The part's key with what is in its blanks, or nothing while one is empty.
function term(part, within) {
  const given = [...within.querySelectorAll("input, select")].map(({ selectedOptions, value, dataset }) => {
    if (dataset.figure) return value.trim().replace(/ +in +| *\/ */, "/").replace(/ +%/, "%").replace(/ +to +| +/g, "-");
    return (selectedOptions ? [...selectedOptions].map((option) => option.value) : (value.match(/\d+/g) ?? [])).join(" ");
  });
  return given.every(Boolean) ? [part.id, ...given].join(" ") : "";
}

function showChoice() {
  const part = parts[list.value];
  values.replaceChildren(...(part ? blanks(part) : []));
  conditions.replaceChildren();
  byId("reading-details").hidden = !part;
  byId("reading-force").parentElement.hidden = byId("reading-when").hidden = part?.kind !== "result";
  byId("reading-truth").parentElement.hidden = part?.kind === "result";
  if (part?.kind === "result" && searchedWhen !== null) conditions.append(conditionRow(searchedWhen));
  preview();
}

function conditionRow(chosen) {
  const modifier = element("select", { ariaLabel: "How it counts" });
  const choice = element("select", { ariaLabel: "Circumstance" }, ...options([...parts.keys()], ["circumstance", "result"]));
  const own = element("span", { className: "blanks" });
  const remove = element("button", { type: "button", className: "small", ariaLabel: "Remove this circumstance" }, "Remove");
  const row = element("li", {}, modifier, choice, own, remove);
  choice.onchange = () => {
    const part = parts[choice.value];
    const offered = Object.entries(MODIFIERS).slice(0, part.kind === "result" ? undefined : 2);
    const before = offered.some(([key]) => key === modifier.value) ? modifier.value : "";
    modifier.replaceChildren(...offered.map(([key, says]) => new Option(says, key, false, key === before)));
    own.replaceChildren(...blanks(part));
  };
  remove.onclick = () => {
    row.remove();
    byId("reading-when").focus();
    preview();
  };
  if (chosen !== undefined) choice.value = chosen;
  choice.onchange();
  return row;
}

function addCondition() {
  conditions.append(conditionRow());
  conditions.lastElementChild.children[1].focus();
  preview();
}

// The claim that the controls spell, or nothing while it is not complete.
function composed() {
  const part = parts[list.value];
  if (!part) return "";
  const force = byId(part.kind === "result" ? "reading-force" : "reading-truth").value;
  const when = [...conditions.children].map(({ children: [modifier, choice, own] }) => {
    const key = term(parts[choice.value], own);
    return key && `${modifier.value} ${key}`;
  });
  const main = term(part, values);
  if (!main || !when.every(Boolean) || (force === "only" && !when.length)) return "";
  return [force, main, when.length ? `when ${when.join(" and ")}` : "", byId("reading-stance").value].join(" ").replace(/ +/g, " ").trim();
}

const preview = guarded("reading", async () => {
  const key = composed();
  const shown = byId("reading-chosen");
  shown.parentElement.hidden = !key;
  shown.textContent = "";
  if (!key) return;
  try {
    const [text] = await wordsFor([key]);
    if (key === composed()) shown.textContent = `Read as: ${text}`;
  } catch (error) {
    if (key !== composed()) return;
    shown.parentElement.hidden = true;
    throw error;
  }
});

const submit = guarded("reading", async (event) => {
  event.preventDefault();
  const readings = [...kept.querySelectorAll("input:checked")].map((box) => box.value);
  if (list.value && !composed()) throw new Error("Fill in each blank, and say when it happens if it happens only then.");
  if (list.value) readings.push(composed());
  if (!readings.length) throw new Error("Choose what happens from the list, or tick one of the readings.");
  await save(readings);
  dialog.close();
});

const addAnother = guarded("reading", async () => {
  await offer([composed()], true);
  list.value = "";
  showChoice();
  byId("reading-search").select();
});

byId("reading-search").addEventListener("input", guarded("reading", search));
list.addEventListener("change", showChoice);
byId("reading-details").addEventListener("change", ({ target }) => {
  if (target.value === "only" && !conditions.children.length) addCondition();
  if (target.tagName === "SELECT") preview();
});
byId("reading-details").addEventListener("input", ({ target }) => target.tagName === "INPUT" && preview());
byId("reading-when").addEventListener("click", addCondition);
byId("reading-another").addEventListener("click", addAnother);
dialog.addEventListener("submit", submit);
byId("reading-cancel").addEventListener("click", () => dialog.close());
