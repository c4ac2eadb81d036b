// The dialog that lists the drafts which the browser keeps.

import { byId, element, row } from "./dom.js";
import { state } from "./store.js";
import { discard, fileName, recent } from "./work.js";

const dialog = byId("recent");

// `open` is given the id of the draft to take up, which is empty if the one in hand was deleted.
export function showRecent(open) {
  const remove = (kept, name) => {
    if (!confirm(`Delete ${name}, with its decisions? This cannot be undone.`)) return;
    discard(kept);
    if (kept.id === state.draft) open("");
    showRecent(open);
    byId("recent-close").focus();
  };
  const rows = recent().map((kept) => {
    const name = kept.upload?.name ?? fileName(kept);
    const when = new Date(kept.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const facts = [when, kept.decisions && "has decisions", kept.id === state.draft && "open now"].filter(Boolean);
    const start = element("span", { className: "start" }, kept.text.trim().slice(0, 200) || "(empty)");
    const choose = () => {
      dialog.close();
      open(kept.id);
    };
    const words = [element("strong", {}, name), element("br", {}), element("small", {}, facts.join(" · ")), start];
    return row(name, words, { Open: choose, Delete: () => remove(kept, name) });
  });
  byId("recent-list").replaceChildren(...rows);
  if (!dialog.open) dialog.showModal();
}

byId("recent-close").addEventListener("click", () => dialog.close());
