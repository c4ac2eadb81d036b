// The dialog in which an assistant reads the draft, by copy and paste.

import { ask } from "./api.js";
import { byId, complain, guarded } from "./dom.js";
import { draft, save } from "./work.js";

const dialog = byId("assistant");
const request = byId("assistant-request");
const reply = byId("assistant-reply");
const asked = () => ({ name: draft.name, text: draft.text, replies: draft.replies, ...rules });
let changed = null;
let rules = {};

// `wanted` is what a check of this very text left to ask. `shown` are the rules to compare it with, if any.
// `onChange` hears when the replies have changed.
export async function askAssistant(wanted, shown, onChange) {
  rules = shown;
  changed = onChange;
  request.value = wanted || (await ask("prompt", asked())).prompt;
  byId("assistant-copied").textContent = "";
  byId("assistant-copy").disabled = !request.value;
  byId("assistant-forget").hidden = !draft.replies.length;
  complain("assistant", "");
  if (!dialog.open) dialog.showModal();
}

// Browsers give the clipboard only to pages on this machine or under HTTPS.
async function copy() {
  request.select();
  const done = await navigator.clipboard?.writeText(request.value).then(() => true, () => false);
  byId("assistant-copied").textContent = done ? "Copied." : "It is selected: press Ctrl+C, or ⌘C.";
}

const submit = guarded("assistant", async (event) => {
  event.preventDefault();
  save(await ask("reply", { ...asked(), reply: reply.value }));
  reply.value = "";
  dialog.close();
  changed();
});

const forget = guarded("assistant", async () => {
  if (!confirm("Forget the assistant’s replies about this draft?")) return;
  save({ replies: [] });
  changed();
});

dialog.addEventListener("submit", submit);
byId("assistant-copy").addEventListener("click", copy);
byId("assistant-forget").addEventListener("click", forget);
byId("assistant-cancel").addEventListener("click", () => dialog.close());
