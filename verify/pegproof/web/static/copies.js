// A copy of all the editor's work in one file, since a browser may clear what it stores.

import { offerFiles, ownFiles } from "./chosen.js";
import { byId, download, guarded } from "./dom.js";
import { keepOriginal, originalInBase64 } from "./originals.js";
import { read, under, write } from "./shelf.js";
import { newId } from "./takeover.js";
import { BLANK, draft, recent } from "./work.js";

const SUFFIX = ".pegproof.json";
// Every browser on Apple's engine deletes a site's storage after seven days of use without a visit to it.
const AT_RISK = navigator.vendor.startsWith("Apple");

export const isCopy = (file) => /\.pegproof.*\.json$/i.test(file.name);

// The warning stands while there is work that the last copy lacks.
export function refreshRisk() {
  byId("draft-risk").hidden = !AT_RISK || !draft.text || read("copied") >= draft.changed;
}

async function downloadCopy() {
  const drafts = Object.fromEntries(under("draft/"));
  // The draft in hand is not on the shelf if the browser had no room for it.
  if (draft.text && !recent().some((kept) => kept.changed === draft.changed)) drafts[newId()] = draft;
  const originals = {};
  for (const { upload } of Object.values(drafts)) {
    const base64 = upload && (await originalInBase64(upload).catch(() => null));
    if (base64) originals[upload.digest] = base64;
  }
  const text = JSON.stringify({ format: 1, drafts, originals, rules: ownFiles() });
  download({ name: `drafts-${new Date().toISOString().slice(0, 10)}${SUFFIX}`, text });
  write("copied", Date.now());
  refreshRisk();
}

// Nothing that the browser has is replaced. A draft that differs from its copy is kept beside it.
export async function restoreCopy(file) {
  const { drafts, originals, rules } = await parsed(file);
  const own = ownFiles();
  await offerFiles(Object.fromEntries(Object.entries(rules).filter(([name]) => !Object.hasOwn(own, name))));
  for (const [digest, bytes] of originals) await keepOriginal(digest, bytes);
  const present = new Set(under("draft/").map(([, kept]) => JSON.stringify(kept)));
  for (const kept of drafts) if (!present.has(JSON.stringify(kept))) write(`draft/${newId()}`, kept);
  const differing = Object.keys(rules).filter((name) => Object.hasOwn(own, name) && own[name] !== rules[name]);
  byId("draft-notice").textContent = differing.length ? `Your present ${differing.join(", ")} was kept in place of the copy’s.` : "";
}

async function parsed(file) {
  const kind = (value) => Object.prototype.toString.call(value);
  const isDraft = (kept) => Object.entries({ ...BLANK, ...kept }).every(([key, value]) => !BLANK[key]?.constructor || kind(value) === kind(BLANK[key]));
  try {
    const { format, drafts, originals, rules } = JSON.parse(await file.text());
    const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer;
    if (format === 1 && Object.values(drafts).every((kept) => kind(kept) === kind({}) && isDraft(kept))) {
      return { drafts: Object.values(drafts), originals: Object.entries(originals).map(([digest, base64]) => [digest, bytes(base64)]), rules: { ...rules } };
    }
  } catch {
    // It is refused below, like any other file that is no copy.
  }
  throw new Error(`${file.name} is not a whole copy of drafts from this page. Nothing was changed.`);
}

byId("draft-copy").addEventListener("click", guarded("draft", downloadCopy));
byId("recent-copy").addEventListener("click", guarded("recent", downloadCopy));
