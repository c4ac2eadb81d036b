// Long work on the server: its progress, its Cancel button, and taking it up again after a reload.

import { abandon, ask, request } from "./api.js";
import { announce, byId, complain, placeReport } from "./dom.js";
import { state, update } from "./store.js";

export class Task {
  #turn = 0;

  // `finish` is given the result and what was asked. `busy` is told when work begins and ends.
  // Work that is not `kept` is not taken up after a reload, and what it asked is not stored.
  constructor(name, kind, finish, busy = () => {}, { kept = true } = {}) {
    Object.assign(this, { name, kind, finish, busy, kept, running: false });
    this.bar = byId(`${name}-task`).querySelector(".working");
    this.bar.querySelector("button").addEventListener("click", () => {
      this.forget();
      announce("Cancelled.");
      this.starter?.focus();
    });
  }

  get saved() {
    return state[`task/${this.name}`];
  }

  start(fields) {
    this.starter = document.activeElement;
    this.forget();
    return this.#follow(fields, () => ask(`start/${this.kind}`, fields));
  }

  // The server may have been restarted, and then the work is done again.
  resume() {
    if (!this.saved) return;
    const { id, fields } = this.saved;
    const again = () => ask(`start/${this.kind}`, fields);
    return this.#follow(fields, () => (id ? request("GET", `jobs/${id}`).catch(again) : again()));
  }

  forget() {
    if (this.running && this.saved?.id) abandon(this.saved.id);
    this.#turn += 1;
    this.#save(undefined);
    this.#show(false);
    complain(this.name, "");
  }

  async #follow(fields, begin) {
    const turn = ++this.#turn;
    this.#save({ fields });
    this.#show(true);
    try {
      let job = await begin();
      if (turn === this.#turn) this.#save({ fields, id: job.id });
      while (turn === this.#turn && job.state === "running") {
        this.#show(true, job.progress);
        job = await request("GET", `jobs/${job.id}`);
      }
      if (turn !== this.#turn) return abandon(job.id);
      if (job.state !== "done") throw new Error(job.error || "The work was cancelled.");
      this.#show(false);
      this.finish(job.result, fields);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#show(false);
      complain(this.name, error.message);
    }
  }

  #save(value) {
    update({ [`task/${this.name}`]: this.kept ? value : value && { id: value.id } });
  }

  #show(running, progress = "") {
    this.running = running;
    this.bar.hidden = !running;
    this.bar.querySelector("span").textContent = progress || "Working…";
    this.busy(running);
  }
}

// A task whose result is a report, shown in a fold beneath it.
export function reportTask(name, kind) {
  const result = byId(`${name}-result`);
  const fold = result.parentElement;
  const finish = (report) => {
    placeReport(result, report);
    Object.assign(fold, { hidden: false, open: true });
    const verdict = result.querySelector(".in-short p, .verdict");
    announce(verdict.textContent);
    // The view follows only for someone who is still waiting where the work began.
    if (fold.parentElement.contains(document.activeElement) || document.activeElement === document.body) {
      verdict.scrollIntoView({ block: "nearest" });
    }
  };
  return new Task(name, kind, finish, () => (fold.hidden = true));
}
