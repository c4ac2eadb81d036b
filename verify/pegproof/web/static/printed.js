// An edition from its printed sheet: a model writes it, and the editor compares it with their box.

import { ask, upload } from "./api.js";
import { onRulesChange, ownParts, ownScenarios, pickers, rulesInUse } from "./chosen.js";
import { announce, byId, guarded, onFiles, place, reveal } from "./dom.js";
import { state, update } from "./store.js";
import { Task } from "./task.js";

const [request, reply, result, box] = ["request", "reply", "result", "box"].map((id) => byId(`printed-${id}`));
const FIELDS = ["title", "text", "also"];
let add = null;
let saving = false;

const change = (changes) => update({ printed: { ...state.printed, ...changes } });

function asked() {
  const { also, answers, ...rest } = state.printed;
  return { ...rest, answers: { ...answers, ...(also.trim() && { "anything else": also }) } };
}

function showRequest(text) {
  [request.value, reply.value, byId("printed-chat").hidden] = [text, "", false];
}

const prepare = guarded("printed", async () => {
  showRequest((await ask("edition-request", asked())).request);
  request.focus();
  request.select();
});

const askModel = () => writing.start({ ...asked(), reader: byId("printed-model").value });

const finish = guarded("printed", async ({ html, file, request: next }, { reader }) => {
  place(result, html);
  if (next && !reader) showRequest(next);
  else byId("printed-chat").hidden = true;
  announce(result.querySelector("h3").textContent);
  result.querySelector("[data-answered]")?.addEventListener("click", () => {
    const given = [...result.querySelectorAll("input")].filter(({ value }) => value.trim());
    change({ answers: { ...state.printed.answers, ...Object.fromEntries(given.map(({ dataset, value }) => [dataset.about, value])) } });
    result.replaceChildren();
    return reader ? askModel() : prepare();
  });
  if (file) await add([file], { check: false });
  else reveal(result);
});

const writing = new Task("printed", "transcribe", finish, undefined, { kept: false });

const comparing = new Task(
  "box",
  "compare",
  guarded("box", async ({ html, file }) => {
    saving = true; // the rules in use are about to change, but `html` is for the new ones already
    if (file) await add([file], { check: false, replace: true }).finally(() => (saving = false));
    saving = false;
    place(box, html);
    box.closest(".panel").hidden = false;
  }),
  undefined,
  { kept: false },
);

const waiting = () => ownParts().find(({ name, unconfirmed }) => unconfirmed && name === pickers.rules.name.split("+").at(-1));

function compare(answers = {}) {
  comparing.start({ ...rulesInUse(), answers, scenarios: ownScenarios()[waiting().name] ?? "" });
}

// The moves are looked for only while they can be seen.
export function showComparison() {
  const panel = box.closest(".panel");
  if (saving) return;
  comparing.forget();
  box.replaceChildren();
  panel.hidden = !waiting();
  if (waiting() && state.view === "editions") compare();
}

// `adding` takes in rule files and puts them to use.
export function startPrinted(adding) {
  add = adding;
  for (const key of FIELDS) {
    const input = byId(`printed-${key}`);
    input.value = state.printed[key];
    input.addEventListener("input", () => change({ [key]: input.value, ...(key === "title" && { answers: {} }) }));
  }
  const open = guarded("printed", async ([file]) => {
    const { name, text } = await upload("draft", file);
    change({ name, text, answers: {} });
    byId("printed-text").value = text;
  });
  onFiles(byId("printed-open"), byId("printed-file"), open);
  byId("printed-ask").addEventListener("click", prepare);
  byId("printed-model")?.addEventListener("click", askModel);
  byId("printed-copy").addEventListener("click", () => {
    request.select();
    navigator.clipboard?.writeText(request.value).then(() => announce("Copied."));
  });
  byId("printed-check").addEventListener("click", () => writing.start({ ...asked(), reply: reply.value }));
  box.addEventListener("submit", (event) => {
    event.preventDefault();
    compare(Object.fromEntries(new FormData(box)));
  });
  onRulesChange(showComparison);
}
