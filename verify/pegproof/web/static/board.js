// Setting up a position. Every click goes to pegproof, which answers with the board and the moves.

import { abandon, ask, request } from "./api.js";
import { onRulesChange, rulesInUse } from "./chosen.js";
import { announce, byId, complain, place, reveal } from "./dom.js";
import { state, update } from "./store.js";

const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const PAUSE = 400; // milliseconds
const table = byId("board-table");
const view = byId("board-view");
const written = byId("board-position");
const kept = () => `position/${state.rules.edition}`;
let queue = Promise.resolve();
let past = [];
let drawn = null; // the last answer, which stays in view while pegproof is not answering
let weighing = null; // the job that works out the chances of the moves in view
let played = []; // the moves made so far of a roll that has several

// Changes are made one after another, so that quick clicks build on each other.
function explore(change) {
  queue = queue.then(async () => {
    view.ariaBusy = true;
    try {
      await show(change);
      complain("board", "");
    } catch (error) {
      // The controls go back to what is true, but what was typed stays to be mended.
      if (!error.status) draw();
      else if (!change.typed) await show({}).catch(clear);
      if (table.firstChild || !error.status) complain("board", error.message);
    }
    view.ariaBusy = false;
  });
  return queue;
}

// A board that is wider than the screen stays where it was slid to.
function draw() {
  if (!drawn) return;
  const slid = table.querySelector(".pan")?.scrollLeft;
  place(table, drawn.table);
  place(byId("board-moves"), drawn.moves);
  table.querySelector(".pan").scrollLeft = slid;
  weigh().catch(() => {}); // the moves stand without their chances
}

async function weigh() {
  if (weighing?.id) abandon(weighing.id);
  const mine = (weighing = {});
  const lines = [...byId("board-moves").querySelectorAll("[data-after]")];
  if (!lines.length || state.view !== "board") return;
  // Someone who is setting pegs has no use for the chances of each position on the way.
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (weighing !== mine) return;
  let job = await ask("start/odds", { ...rulesInUse(), position: drawn.position, after: lines.map((line) => line.dataset.after) });
  mine.id = job.id;
  while (weighing === mine && job.state === "running") job = await request("GET", `jobs/${job.id}`);
  if (weighing !== mine) return abandon(job.id);
  mine.id = null;
  job.result.chances.forEach((words, index) => (lines[index].textContent = words));
}

function clear() {
  drawn = null;
  for (const part of [table, byId("board-moves"), byId("board-verdict")]) part.replaceChildren();
}

async function show({ undoing, typed, ...change }) {
  const key = kept();
  const before = { position: state[key] ?? "", played, colour: state.colour, roll: state.roll };
  const afresh = ("position" in change || "roll" in change) && { played: [] };
  const fields = { ...before, adapt: !typed, ...afresh, ...change, ...(undoing && past.at(-1)) };
  const answer = await ask("moves", { ...rulesInUse(), ...fields });
  const { position, colour, roll } = answer;
  ({ played } = answer);
  if (undoing) past.pop();
  const changed = position !== before.position || played.length !== before.played.length;
  // Other rules may have no room for some pegs, so that too is a change to undo.
  if (changed && !undoing && (before.position || Object.keys(change).length)) past.push(before);
  update({ [key]: position, colour, roll });
  const focused = view.contains(document.activeElement) && document.activeElement.id;
  drawn = answer;
  draw();
  written.value = position;
  byId("board-undo").ariaDisabled = !past.length;
  // On a narrow screen the moves are below the board, so their verdict is repeated beside it.
  const { className, textContent } = byId("moves-heading");
  Object.assign(byId("board-verdict"), { className, textContent });
  if (typed || "roll" in change || "turn" in change) byId("moves-heading").scrollIntoView({ block: "nearest" });
  if (focused) goTo(byId(focused), { scroll: !typed });
  if (state.view === "board") announce(textContent);
}

// The board is one stop for the Tab key, at the space last visited.
function goTo(control, { scroll = true } = {}) {
  if (control?.dataset.place) {
    for (const target of spaces()) target.tabIndex = target === control ? 0 : -1;
  }
  control?.focus({ preventScroll: true });
  if (scroll && control?.matches(":focus-visible")) control.scrollIntoView({ block: "nearest", inline: "nearest" });
}

const spaces = () => [...table.querySelectorAll("[role=button]")];

function click({ dataset: { place, colour } }) {
  explore({ place: Number(place), stack: byId("board-stack").checked, ...(colour && { colour }) });
}

export function startBoard() {
  // The second click of a double click would fall on whatever the first has put there.
  table.addEventListener("click", ({ target, detail }) => {
    if (target.dataset.place && (detail < 2 || byId("board-stack").checked)) click(target);
  });
  table.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!target.dataset.place || !(key in ARROWS || key === "Enter" || key === " ")) return;
    event.preventDefault();
    if (key in ARROWS) goTo(spaces().at((spaces().indexOf(target) + ARROWS[key]) % spaces().length));
    else click(target);
  });
  view.addEventListener("change", ({ target: { name, value } }) => {
    if (!name) return;
    const seats = [...table.querySelectorAll("[name=seats]:checked")].map((box) => box.value);
    explore({ [name]: name === "seats" ? seats : value });
  });
  byId("board-moves").addEventListener("click", async ({ target, detail }) => {
    const { play, step } = target.dataset;
    if (!(play || step) || detail > 1) return;
    await explore(play ? { position: play, colour: "" } : { played: [...played, step] });
    reveal(byId("moves-heading"));
  });
  byId("board-form").addEventListener("submit", (event) => {
    event.preventDefault();
    explore({ position: written.value, typed: true });
  });
  byId("board-new").addEventListener("click", () => explore({ position: "" }));
  byId("board-undo").addEventListener("click", () => explore({ undoing: true }));
  addEventListener("hashchange", () => setTimeout(() => weigh().catch(() => {})));
  let { edition } = state.rules;
  onRulesChange(() => {
    if (edition !== state.rules.edition) past = [];
    ({ edition } = state.rules);
    played = [];
    explore({});
  });
  explore({});
}
