// The compiled game, as the page calls it. The other side is src/web/main.cpp.
import { putFile } from "./storage.js";

export class Game {
  #program;
  #handle = 0;

  /** @param {any} program Emscripten's module */
  constructor(program) {
    this.#program = program;
  }

  get isOpen() {
    return this.#handle !== 0;
  }

  /**
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  #invoke(name, values) {
    const passed = values.map((value) => (typeof value === "string" ? this.#program.stringToNewUTF8(value) : value));
    const result = this.#program[`_game_${name}`](...passed);
    passed.filter((_, index) => typeof values[index] === "string").forEach((text) => this.#program._free(text));
    return result;
  }

  /** @param {{board: string, replay: string, atDaily: boolean, hasTouchScreen: boolean}} start */
  open({ board, replay, atDaily, hasTouchScreen }) {
    this.#handle = this.#invoke("open", [board, replay, atDaily, hasTouchScreen]);
  }

  /**
   * Does nothing once the game is closed.
   * @param {"frame" | "hide" | "open_file" | "paste" | "warn" | "take_font" | "close"} name
   * @param {(string | number | boolean)[]} values
   */
  call(name, ...values) {
    return this.isOpen && this.#invoke(name, [this.#handle, ...values]);
  }

  close() {
    this.call("close");
    this.abandon();
  }

  /** After a crash, when nothing in it can be trusted. */
  abandon() {
    this.#handle = 0;
    this.followVisibility();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  openFile(name, bytes) {
    const path = `/opened/${name.replaceAll("/", "-")}`;
    putFile(this.#program.FS, path, bytes);
    this.call("open_file", path);
  }

  /** A browser lets sound begin only after a press. */
  followVisibility() {
    const sound = this.#program.SDL2?.audioContext;
    if (sound && sound.state !== "closed") document.hidden || !this.isOpen ? sound.suspend() : sound.resume();
  }
}
