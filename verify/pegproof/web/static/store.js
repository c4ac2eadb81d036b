// Where the editor is: the view, the rules chosen, the draft in hand. A tab reloads its own; a new tab
// takes up the latest of each.

import { under, write } from "./shelf.js";
import { takeOver } from "./takeover.js";

const TAB = "pegproof/2";
const inherited = takeOver();

export const state = {
  view: "draft",
  rules: null, // a choice of rules is {edition, variants}
  other: null,
  base: null,
  title: "",
  source: "",
  built: { markings: [], marking: 0 }, // the edition being described
  printed: { title: "", name: "", text: "", also: "", answers: {} }, // the sheet being written down
  draft: "", // its id
  editing: true,
  colour: "",
  roll: null,
  // There is also a "position/EDITION" for each edition, and a "task/NAME" for each piece of long work.
  ...Object.fromEntries(under("place/")),
  ...(inherited ?? own()),
};

function own() {
  try {
    return JSON.parse(sessionStorage.getItem(TAB));
  } catch {
    return null;
  }
}

export function update(changes) {
  for (const [key, value] of Object.entries(changes)) {
    const shared = !key.startsWith("task/");
    if (shared && JSON.stringify(state[key]) !== JSON.stringify(value)) write(`place/${key}`, value);
    state[key] = value;
  }
  try {
    sessionStorage.setItem(TAB, JSON.stringify(state));
  } catch {
    // A reload then begins as a new tab does.
  }
}
