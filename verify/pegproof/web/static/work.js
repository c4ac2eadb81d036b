// The draft in hand and those before it: saving them, and the steps that Undo and Redo take.

import { dropOriginal } from "./originals.js";
import { drop, read, under, watch, write } from "./shelf.js";
import { state, update } from "./store.js";
import { newId } from "./takeover.js";

const UNDO_CHARACTERS = 600_000;
const MOST_UNDOS = 50;

export const BLANK = {
  name: "draft.txt",
  text: "",
  original: "", // the text when it was first checked or opened, which the correction note is about
  written: {}, // what the editor typed in place of each sentence
  accepted: [], // the wordings that were put in place of one sentence each
  decisions: "",
  reader: "", // or "paste", or the name of the server's model
  replies: [], // an assistant's, oldest first
  upload: null, // the name and digest of the file that it was opened from
  places: [], // where each sentence of the original stands in that file, if not by its line
  rules: null, // its edition and variants
  guess: "", // the edition that the table of many drafts guessed, which is not the editor's choice
  markUnchecked: true, // whether a corrected Word file or PDF has comments on what was not checked
  changed: 0,
};

const UNNAMED = /^draft(?=\.(txt|md)$)/;
const NAME_WORDS = 6;
const NAME_CHARACTERS = 60;
const wordsOf = (text) => text.match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*/gu) ?? [];

// A pasted draft is named by the first words of its first line. The suffix says how it is to be read.
export function fileName({ name, upload, text, original }) {
  if (upload) return name;
  const line = (original || text).slice(0, 2000).replace(/^\s*---\n[^]*?\n---\n|<[^>]*>/g, " ").split("\n").find((line) => wordsOf(line).length);
  const words = [...wordsOf(line ?? "").slice(0, NAME_WORDS).join(" ")].slice(0, NAME_CHARACTERS).join("");
  return name.replace(UNNAMED, words || "draft");
}

// Whether most runs of three words in each text are in the other, whatever the layout and the markup.
export function alike(...texts) {
  const [one, other] = texts.map((text) => new Set(wordsOf(text).map((_, at, words) => words.slice(at, at + 3).join(" "))));
  return 2 * [...one].filter((run) => other.has(run)).length > Math.max(one.size, other.size);
}

export const draft = {};
export const steps = {};
let stored = null; // the draft as this tab last read or wrote it

export function takeUp(id) {
  stored = read(`draft/${id}`);
  Object.assign(draft, BLANK, stored);
  Object.assign(steps, { past: [], future: [] }, read(`steps/${id}`));
  update({ draft: stored ? id : "" });
}

// The draft in hand stays among the recent ones.
export function begin(fields = {}) {
  takeUp("");
  save(fields);
}

// Drafts are listed by when they were saved, so two saves in one millisecond must not tie.
let savedAt = 0;

export function save(changes) {
  if (Object.keys(changes).every((key) => JSON.stringify(draft[key]) === JSON.stringify(changes[key]))) return;
  savedAt = Math.max(Date.now(), savedAt + 1);
  Object.assign(draft, changes, { changed: savedAt });
  if (!draft.text && !state.draft) return;
  // If another tab has changed it and this one has not heard yet, both versions are kept.
  const there = read(`draft/${state.draft}`);
  const forked = there && JSON.stringify(there) !== JSON.stringify(stored);
  const id = forked || !state.draft ? newId() : state.draft;
  if (write(`draft/${id}`, draft)) stored = { ...draft };
  update({ draft: id });
}

const version = () => ({ text: draft.text, decisions: draft.decisions });

// Makes a change that can be undone.
export function step(changes) {
  const past = [...steps.past, version()].slice(-MOST_UNDOS);
  while (past.length > 1 && JSON.stringify(past).length > UNDO_CHARACTERS) past.shift();
  go(changes, { past, future: [] });
}

export const undo = () => go(steps.past.at(-1), { past: steps.past.slice(0, -1), future: [...steps.future, version()] });
export const redo = () => go(steps.future.at(-1), { past: [...steps.past, version()], future: steps.future.slice(0, -1) });

function go(changes, taken) {
  save(changes);
  Object.assign(steps, taken);
  if (state.draft) write(`steps/${state.draft}`, steps);
}

// The latest first, each with its id.
export function recent() {
  return under("draft/").map(([id, kept]) => ({ ...BLANK, ...kept, id })).sort((a, b) => b.changed - a.changed);
}

// The latest draft of what seems the same document: it has the file's bytes or name, or most of its lines.
export function earlier({ upload, text }) {
  const lines = text.split("\n").filter((line) => line.trim());
  const mostly = (other) => 2 * lines.filter(Set.prototype.has, new Set(other.split("\n"))).length > lines.length;
  const sameFile = (kept) => kept.upload?.digest === upload.digest || (kept.upload ?? kept).name === upload.name;
  return recent().find((kept) => sameFile(kept) || mostly(kept.text) || mostly(kept.original));
}

// The rules of the file's own latest draft, since another version may be about another edition.
export function earlierRules(opened) {
  return (recent().find((kept) => kept.upload?.digest === opened.upload.digest) ?? earlier(opened))?.rules ?? null;
}

export function discard({ id, upload }) {
  drop(`draft/${id}`);
  drop(`steps/${id}`);
  if (upload && !recent().some((kept) => kept.upload?.digest === upload.digest)) dropOriginal(upload.digest);
}

// `listener` hears once this tab has taken up another tab's change to the draft in hand.
export function onChangeElsewhere(listener) {
  watch("steps/", () => Object.assign(steps, read(`steps/${state.draft}`)));
  watch("draft/", () => {
    const there = read(`draft/${state.draft}`);
    const unsaved = draft.changed !== stored?.changed;
    if (!there || unsaved || JSON.stringify(there) === JSON.stringify(stored)) return;
    takeUp(state.draft);
    listener();
  });
}

takeUp(state.draft);
