// The game's requests to a daily board. It looks in on each once a frame.
import { readAll } from "./bytes.js";

/** @typedef {{status: number, body: Uint8Array, control: AbortController}} Answer */

export class Requests {
  /** @type {Map<number, Answer>} */
  #answers = new Map();
  #count = 0;

  /**
   * @param {string} url
   * @param {string} json is posted, unless it is empty
   * @param {number} mostBytes
   * @param {number} milliseconds
   */
  start(url, json, mostBytes, milliseconds) {
    const answer = { status: -1, body: new Uint8Array(), control: new AbortController() };
    const timer = setTimeout(() => answer.control.abort(new Error("It took too long to answer")), milliseconds);
    const method = json ? { method: "POST", body: json } : {};
    fetch(url, { ...method, signal: answer.control.signal, redirect: "error", credentials: "same-origin" })
      .then(async (reply) => Object.assign(answer, { body: await readAll(reply.body, mostBytes), status: reply.status }))
      .catch((error) => Object.assign(answer, { body: new TextEncoder().encode(error.message), status: 0 }))
      .finally(() => clearTimeout(timer));
    this.#answers.set(++this.#count, answer);
    return this.#count;
  }

  /** @param {number} number */
  answer(number) {
    return this.#answers.get(number);
  }

  /** @param {number} number */
  end(number) {
    this.#answers.get(number)?.control.abort();
    this.#answers.delete(number);
  }
}
