// The dialog in which the editor says what a sentence claims.

import { ask } from "./api.js";
import { byId, complain, element, guarded } from "./dom.js";

const NUMBER_LABELS = { range: "N and M, as in 2 4", rolls: "N: one number or several, as in 1 6" };
const dialog = byId("reading");
const list = byId("reading-claim");
const numbers = byId("reading-numbers");
const kept = byId("reading-kept");
let claims = null;
let save = null;

// `keys` and `texts` are the present readings, and `unread` is what they leave out.
// `saving` is given the new ones, and may refuse them.
export async function askForReading({ sentence, keys, texts, unread }, saving) {
  claims ??= (await ask("claims")).claims;
  save = saving;
  dialog.querySelector("form").reset();
  byId("reading-sentence").textContent = sentence;
  const boxes = keys.map((value) => element("input", { type: "checkbox", value }));
  kept.lastElementChild.replaceChildren(...boxes.map((box, n) => element("label", {}, box, " ", texts[n])));
  kept.hidden = !keys.length;
  byId("reading-unread").hidden = !unread;
  byId("reading-unread").firstElementChild.textContent = `Not read: ${unread.replace(/(?<!\.)$/, ".")}`;
  complain("reading", "");
  search();
  dialog.showModal();
}

function search() {
  const words = byId("reading-search").value.toLowerCase().split(/\s+/);
  const found = claims.filter(({ key, says }) => words.every((word) => `${says} ${key}`.toLowerCase().includes(word)));
  list.replaceChildren(...found.map(({ key, says }) => new Option(says, key)));
  showChoice();
}

function showChoice() {
  const claim = claims.find(({ key }) => key === list.value);
  Object.assign(byId("reading-chosen"), { hidden: !claim, textContent: claim?.says ?? "" });
  numbers.required = Boolean(claim) && claim.takes !== "nothing";
  numbers.parentElement.hidden = !numbers.required;
  numbers.labels[0].textContent = NUMBER_LABELS[claim?.takes] ?? "The number N";
}

const submit = guarded("reading", async (event) => {
  event.preventDefault();
  const readings = [...kept.querySelectorAll("input:checked")].map((box) => box.value);
  const values = numbers.required ? (numbers.value.match(/\d+/g) ?? []) : [];
  if (list.value) readings.push([list.value, ...values, byId("reading-stance").value].join(" ").trim());
  if (!readings.length) throw new Error("Choose a claim from the list, or keep one of the readings.");
  await save(readings);
  dialog.close();
});

byId("reading-search").addEventListener("input", search);
list.addEventListener("change", showChoice);
dialog.addEventListener("submit", submit);
byId("reading-cancel").addEventListener("click", () => dialog.close());
