// The page's side of the engine: fetches its parts on demand, and gives a worker one request at a
// time. Whatever is missing or late, every request gets its reply.

import { instantiate } from "./bindings.js";
import { BUNDLES, compile, fetchFile } from "./bundles.js";
import { nextTask, Supply, within } from "./supply.js";

/**
 * @typedef {import("./bundles.js").Compiled} Compiled
 * @typedef {{ request: string, longestMs: number, needsBook: boolean, isAside: boolean }} Job
 */

/** What a worker gets beyond a request's own time, as for reading the book. */
const GRACE_MS = 5000;

export class EngineClient {
  /** @type {Supply<Compiled>} */
  #compiled;
  #worker = new Supply((signal) => this.#spawn(signal));
  #standIn = new Supply(() => this.#makeStandIn());
  #book = new Supply(async (signal) => {
    const response = await fetchFile(new URL("./book.bin", import.meta.url), signal);
    return new Uint8Array(await response.arrayBuffer());
  });
  /** @type {Map<number, AbortController>} By ticket. */
  #jobs = new Map();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #own;
  /** @type {EngineClient | undefined} */
  #second;

  /** @param {Compiled} [own] The page's own wasm, if that has the engine. */
  constructor(own) {
    this.#own = own;
    this.#compiled = new Supply(async (signal) => own ?? compile(BUNDLES.engine, signal));
  }

  /** One with a worker of its own, for jobs done aside. They are worth only a core that is spare. */
  second() {
    return (this.#second ??= new EngineClient(this.#own));
  }

  /**
   * @param {number} ticket
   * @param {Job} job
   * @param {(reply: string | undefined) => void} onReply Gets nothing if there is no engine at all.
   */
  ask(ticket, job, onReply) {
    const control = new AbortController();
    this.#jobs.set(ticket, control);
    const reply = this.#last.then(() => this.#runUnlessCancelled(job, control.signal));
    this.#last = reply;
    reply.then((text) => this.#jobs.delete(ticket) && onReply(text));
  }

  /** @param {number} ticket */
  cancel(ticket) {
    this.#jobs.get(ticket)?.abort();
    this.#jobs.delete(ticket);
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>}
   */
  async #runUnlessCancelled(job, signal) {
    if (signal.aborted) return undefined;
    return new Promise((resolve) => {
      signal.onabort = () => {
        // A busy worker cannot read a message, so it is ended, and another started when needed.
        this.#worker.drop();
        resolve(undefined);
      };
      this.#run(job, signal).then(resolve, () => resolve(undefined));
    });
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async #run({ request, longestMs, needsBook, isAside }, signal) {
    if (isAside && navigator.hardwareConcurrency < 2) return undefined;
    const [worker, book] = await Promise.all([
      this.#worker.get(),
      needsBook ? this.#book.get() : undefined,
    ]);
    if (worker && !signal.aborted) {
      const reply = await within(
        longestMs + GRACE_MS,
        exchange(worker, { request, book, isHidden: document.hidden }),
      );
      if (reply || signal.aborted) return reply;
      this.#worker.drop();
    }
    const canStandIn = !isAside && !signal.aborted && (await this.#compiled.get());
    const standIn = canStandIn ? await this.#standIn.get() : undefined;
    // The search has a task to itself, and so has its reply, so that none freezes the page.
    await nextTask();
    const reply = signal.aborted ? undefined : standIn?.answer(request);
    await nextTask();
    return reply;
  }

  /**
   * Resolves once the worker has the engine running.
   * @param {AbortSignal} signal
   */
  async #spawn(signal) {
    const compiling = this.#compiled.get();
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    signal.addEventListener("abort", () => worker.terminate());
    const rest = () => document.hidden && worker.postMessage("rest");
    document.addEventListener("visibilitychange", rest, { signal });
    const [compiled] = await Promise.all([compiling, nextMessage(worker)]);
    if (!compiled) throw new Error("the engine did not load");
    await exchange(worker, compiled);
    return worker;
  }

  async #makeStandIn() {
    const compiled = await this.#compiled.get();
    if (!compiled) throw new Error("the engine did not load");
    const wasm = await instantiate(compiled);
    return new wasm.Thinker(true);
  }
}

/**
 * @param {Worker} worker
 * @returns {Promise<string>}
 */
function nextMessage(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data ? resolve(data) : reject(new Error("the worker failed"));
    worker.onerror = reject;
  });
}

/**
 * @param {Worker} worker
 * @param {import("./worker.js").Message} message
 */
function exchange(worker, message) {
  worker.postMessage(message);
  return nextMessage(worker);
}
