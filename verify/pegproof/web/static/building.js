// Describing an edition by its board: its numbers, who starts, which rolls enter, and its marked spaces.

import { ask } from "./api.js";
import { ownFiles, pickers } from "./chosen.js";
import { byId, complain, element, place } from "./dom.js";
import { state, update } from "./store.js";

const NUMBERS = ["track", "finish", "pegs"];
const board = byId("edition-board");
const list = byId("edition-markings");
let turn = 0;

// Only what the editor has changed is in `state.built`. The rest follows the edition that it is based on.
export const choices = () => ({ ...state.built, files: ownFiles(), rules: pickers.base.name });

function change(changes) {
  update({ built: { ...state.built, ...changes } });
  return sketch();
}

function changeMarking(index, changes) {
  const markings = state.built.markings.map((marking, at) => (at === index ? { ...marking, ...changes } : marking));
  return change({ markings, marking: index });
}

export async function sketch() {
  const mine = ++turn;
  const answer = await ask("sketch", choices()).catch((error) => ({ error }));
  if (mine !== turn) return;
  complain("sketch", answer.error?.message ?? "");
  if (answer.error) return;
  const focused = document.activeElement.id;
  place(board, answer.board);
  for (const name of NUMBERS) byId(`edition-${name}`).placeholder = answer.numbers[name];
  byId("edition-first").value = state.built.first ?? "";
  const ticked = state.built.entering ?? answer.entering ?? [];
  const box = (roll) => element("input", { type: "checkbox", id: `enters-${roll}`, value: roll, checked: ticked.includes(roll) });
  const rolls = Array.from({ length: answer.die }, (_, index) => index + 1);
  byId("edition-entering").hidden = !answer.entering;
  byId("edition-rolls").replaceChildren(...rolls.map((roll) => element("label", {}, box(roll), ` ${roll}`)));
  if (/^(mark|enters)-/.test(focused)) byId(focused)?.focus({ preventScroll: true });
}

function showMarkings() {
  const rows = state.built.markings.map((marking, index) => {
    const row = byId("marking-template").content.firstElementChild.cloneNode(true);
    const [chosen, name, does, count] = row.querySelectorAll("input, select");
    const showCount = () => (count.parentElement.hidden = !does.selectedOptions[0].dataset.counts);
    [chosen.checked, name.value, does.value, count.value] = [index === state.built.marking, marking.name, marking.does, marking.count];
    showCount();
    row.addEventListener("input", () => {
      chosen.checked = true;
      showCount();
      changeMarking(index, { name: name.value, does: does.value, count: Math.trunc(Number(count.value)) });
    });
    row.querySelector("button").addEventListener("click", () => {
      change({ markings: state.built.markings.toSpliced(index, 1), marking: 0 });
      showMarkings();
      byId("edition-mark").focus();
    });
    return row;
  });
  list.replaceChildren(...rows);
  byId("edition-hint").hidden = !rows.length;
}

function toggle({ dataset }) {
  if (!dataset.offset) return;
  const [offset, { offsets }] = [Number(dataset.offset), state.built.markings[state.built.marking]];
  changeMarking(state.built.marking, { offsets: offsets.includes(offset) ? offsets.filter((at) => at !== offset) : [...offsets, offset] });
}

export function startBuilding() {
  for (const name of NUMBERS) {
    const input = byId(`edition-${name}`);
    input.value = state.built[name] ?? "";
    input.addEventListener("change", () => change({ [name]: input.value ? Math.trunc(Number(input.value)) : undefined }));
  }
  byId("edition-first").addEventListener("change", ({ target }) => change({ first: target.value }));
  byId("edition-rolls").addEventListener("change", ({ currentTarget }) => {
    change({ entering: [...currentTarget.querySelectorAll(":checked")].map(({ value }) => Number(value)) });
  });
  byId("edition-mark").addEventListener("click", () => {
    const { markings } = state.built;
    change({ markings: [...markings, { name: "", does: "safe", count: 3, offsets: [] }], marking: markings.length });
    showMarkings();
    list.lastElementChild.querySelector("[type=text]").focus();
  });
  board.addEventListener("click", ({ target }) => toggle(target));
  board.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(event.target);
  });
  // Another base may have another die.
  byId("base").addEventListener("change", () => pickers.base.settled.then(() => change({ entering: undefined })));
  showMarkings();
  sketch();
}
