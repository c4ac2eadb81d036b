// The view of the draft: opening it, typing in it and checking it.

import { ask, upload } from "./api.js";
import { askAssistant } from "./assistant.js";
import { onRulesChange, pickers, rulesInUse, rulesMark, useRules } from "./chosen.js";
import { isCopy, refreshRisk, restoreCopy } from "./copies.js";
import { byId, download, guarded, onFiles, place } from "./dom.js";
import { Findings } from "./findings.js";
import { keepOriginal, originalInBase64 } from "./originals.js";
import { ruleSetName } from "./picker.js";
import { showRecent } from "./recent.js";
import { state, update } from "./store.js";
import { Task } from "./task.js";
import * as work from "./work.js";
import { draft, fileName, steps } from "./work.js";

const PAUSE_MS = 3000; // typing that follows a pause is another step for Undo
const area = byId("draft-text");
const marked = byId("draft-marked");
const task = new Task("draft", "sheet", showResult, refresh);
const fixing = new Task("fix", "fix", download, undefined, { kept: false });
const findings = new Findings(byId("draft-findings"), { amend, assist, choose, fix });
let checked = null; // what the findings on the page are about
let focusAfter = null;
let typedAt = 0;

function current() {
  const { text, original, written, decisions, reader, replies, places } = draft;
  return { name: fileName(draft), text, original, written, decisions, reader, replies, places, upload: draft.upload?.name ?? "" };
}

function isFresh() {
  const same = (key) => String(checked[key]) === String(draft[key]);
  return checked?.mark === rulesMark() && ["text", "decisions", "reader", "replies"].every(same);
}

function refresh() {
  const fresh = isFresh();
  const editing = state.editing || !checked;
  if (area.value !== draft.text) area.value = draft.text;
  area.hidden = !editing;
  marked.hidden = editing;
  findings.root.hidden = !checked;
  findings.root.disabled = !fresh || task.running;
  byId("draft-name").textContent = draft.upload?.name ?? (draft.original && fileName(draft));
  refreshRisk();
  byId("draft-reader").value = draft.reader;
  byId("draft-assist").hidden = draft.reader !== "paste";
  byId("draft-welcome").hidden = Boolean(checked);
  byId("draft-stale").hidden = !checked || fresh || task.running;
  byId("draft-undo").hidden = byId("draft-redo").hidden = !steps.past.length && !steps.future.length;
  byId("draft-undo").ariaDisabled = !steps.past.length;
  byId("draft-redo").ariaDisabled = !steps.future.length;
  byId("draft-save").hidden = !draft.text || fresh;
  byId("draft-new").hidden = !draft.text;
  byId("draft-mode").hidden = !checked || (editing && !fresh);
  byId("draft-mode").textContent = editing ? "Show the marks" : "Edit the text";
  byId("draft-check").textContent = checked ? "Check again" : "Check the draft";
}

// `focus` says where the editor goes next, once the findings are there. Rules that are `borrowed` were
// picked in another view, to try a move or to be read, and do not become the draft's own.
const check = guarded("draft", async ({ rank = false, focus = {}, borrowed = false } = {}) => {
  await pickers.rules.settled;
  needText();
  if (draft.reader === "paste" && !draft.replies.length) return focus && assist(rank);
  work.save({ original: draft.original || draft.text, rules: (borrowed && draft.rules) || state.rules });
  typedAt = 0;
  focusAfter = focus;
  return task.start({ ...current(), ...rulesInUse(), mark: rulesMark(), rank });
});

function needText() {
  if (!draft.text.trim()) throw new Error("There is no draft yet. Paste one in, or open a file.");
}

function assist(rank = false) {
  needText();
  refresh();
  return askAssistant(isFresh() && checked.prompt, rank ? {} : rulesInUse(), () => check({ rank }));
}

async function choose(rules) {
  await useRules(rules);
  if (!task.running) check();
}

async function fix() {
  const base64 = await originalInBase64(draft.upload);
  await fixing.start({ ...current(), ...rulesInUse(), accepted: draft.accepted, mark_unchecked: draft.markUnchecked, base64 });
}

function showResult(result, asked) {
  // Someone who has gone on to type or to choose is left where they are.
  const awaited = focusAfter && asked.text === draft.text;
  const choosing = document.activeElement.closest("#chosen");
  checked = { ...asked, prompt: result.prompt };
  if (asked.rank && result.found) {
    useRules(result.found);
    checked.mark = rulesMark();
    work.save({ rules: state.rules });
  }
  place(marked, result.marked);
  findings.show(result);
  if (awaited) update({ editing: false });
  refresh();
  if (awaited && !choosing) findings.focus(focusAfter);
}

// Shows in the text which sentence the finding in hand is about.
function pointOut(id) {
  marked.querySelector(".in-hand")?.classList.remove("in-hand");
  const sentence = id && marked.querySelector(`[href="#${id}"]`);
  if (!sentence) return;
  sentence.classList.add("in-hand");
  const top = sentence.offsetTop - marked.scrollTop;
  if (top < 0 || top + sentence.offsetHeight > marked.clientHeight) marked.scrollTop += top - marked.clientHeight / 3;
}

// Has pegproof change the text or the decisions, and checks the result. A refusal is thrown.
async function amend(question, fields, focus) {
  const before = draft.changed;
  findings.root.disabled = true;
  try {
    const { text = draft.text, decisions = draft.decisions } = await ask(question, { ...current(), ...rulesInUse(), ...fields });
    if (draft.changed === before) work.step({ text, decisions });
  } finally {
    refresh();
  }
  check({ focus });
}

function clearFindings(notice = "") {
  checked = null;
  typedAt = 0;
  update({ editing: true });
  byId("draft-notice").textContent = notice;
  task.forget();
}

// A draft that has been checked comes back with its rules and its findings.
async function resume(options) {
  if (!draft.original || !draft.text.trim()) return;
  if (draft.rules) pickers.rules.choose(draft.rules);
  await check(options);
}

function takeUp(id) {
  work.takeUp(id);
  clearFindings();
  resume();
}

// A file always opens as it stands. The edition and the decisions of an earlier version of it come along.
// From the table of many drafts it comes with `listed`: its rules, whether they are a guess, and its decisions.
export const openDraft = guarded("draft", async ([file], listed) => {
  if (isCopy(file)) {
    await restoreCopy(file);
    return showRecent(takeUp);
  }
  if (/\.pegproof\.ya?ml$/i.test(file.name)) {
    work.step(await upload("decisions", file));
    return check();
  }
  const { name, text, places, digest } = await upload("draft", file);
  const opened = { name, text, original: text, places, upload: { name: file.name, digest } };
  const notices = [];
  if (!(await keepOriginal(digest, await file.arrayBuffer()))) {
    notices.push(`The browser would not store ${file.name}, so download its corrections before you close this tab.`);
  }
  const rules = listed?.rules ?? work.earlierRules(opened);
  if (listed?.guess) notices.push(`Its edition, ${listed.guess}, is only a guess.`);
  if (!listed && rules && ruleSetName(rules) !== pickers.rules.name) notices.push(`It is checked against ${ruleSetName(rules)}, as before.`);
  const { id, decisions = "", written = {}, replies = [], ...before } = work.earlier(opened) ?? {};
  if (before.upload?.digest === digest && before.text === text) {
    work.takeUp(id);
    work.save({ name, upload: opened.upload });
  } else {
    work.begin({ ...opened, rules, decisions, written, replies, reader: before.reader === "paste" ? "paste" : "" });
    if (decisions) notices.push(`Your decisions about ${before.upload?.name ?? fileName(before)} apply here too.`);
    if (before.text !== before.original) notices.push("The version that you changed is among the recent drafts.");
  }
  if (listed) work.save(listed);
  clearFindings(notices.join(" "));
  if (draft.rules) pickers.rules.choose(draft.rules);
  await check();
});

function travel(move, stack) {
  if (!steps[stack].length) return;
  move();
  typedAt = 0;
  if (checked && draft.text.trim()) check({ focus: null });
  refresh();
}

export function startDraft() {
  let replacing = false;
  area.addEventListener("beforeinput", () => {
    replacing = area.value !== "" && area.selectionEnd - area.selectionStart === area.value.length;
  });
  area.addEventListener("input", () => {
    const text = area.value;
    const { name, decisions, reader, replies } = draft;
    // Other text in place of all of a checked draft is another draft, with a correction note of its own.
    const emptied = !draft.text && steps.past.at(-1)?.text;
    const versions = [emptied || draft.text, draft.original];
    if ((replacing || emptied) && text && draft.original && !versions.some((version) => work.alike(version, text))) {
      if (emptied) work.undo();
      work.begin({ name: name.endsWith(".md") ? "draft.md" : "draft.txt", decisions, reader, replies, text });
      byId("draft-notice").textContent = "The text that this replaces is among the recent drafts.";
    } else if (draft.text && (replacing || !text || Date.now() - typedAt > PAUSE_MS)) {
      work.step({ text });
    } else {
      work.save({ text });
    }
    typedAt = Date.now();
    replacing = false;
    update({ editing: true });
    refresh();
  });
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check();
  });
  marked.addEventListener("click", (event) => findings.follow(event));
  findings.root.addEventListener("focusin", ({ target }) => pointOut(target.closest(".finding")?.id));
  const actions = {
    check: () => check(),
    rank: () => check({ rank: true }),
    assist: guarded("draft", () => assist()),
    save: () => download({ name: fileName(draft), text: draft.text }),
    undo: () => travel(work.undo, "past"),
    redo: () => travel(work.redo, "future"),
    recent: () => showRecent(takeUp),
    new: () => {
      takeUp("");
      area.focus();
    },
    mode: () => {
      update({ editing: !state.editing });
      refresh();
      (state.editing ? area : marked).focus();
    },
  };
  for (const [name, action] of Object.entries(actions)) byId(`draft-${name}`).addEventListener("click", action);
  byId("draft-reader").addEventListener("change", ({ target }) => {
    work.save({ reader: target.value });
    task.forget();
  });
  onFiles(byId("draft-open"), byId("draft-file"), openDraft);
  let borrowed = false;
  pickers.rules.root.addEventListener("change", () => (borrowed = state.view !== "draft"));
  onRulesChange(() => {
    if (draft.rules && !borrowed) work.save({ rules: state.rules });
    if ((task.saved || checked) && checked?.mark !== rulesMark()) check({ borrowed });
    else refresh();
    borrowed = false;
  });
  work.onChangeElsewhere(() => {
    typedAt = 0;
    if (draft.text !== checked?.text) update({ editing: true });
    refresh();
  });
  refresh();
  if (task.saved) task.resume();
  else resume({ focus: null });
}
