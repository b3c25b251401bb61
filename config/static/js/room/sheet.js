// Keeps each box of a pub quiz's sheet the same as the answer that the server has, in both directions.
import { forget } from "../drafts.js";

const LINE = "[data-saved-text]";
const SAVES_EVERY = 400;

/** Gives the text as the server stores it. Signs alone are no answer. */
const tidy = (text) => (/[\p{L}\p{N}]/u.test(text) ? text.trim().split(/\s+/).join(" ") : "");

class Line {
  constructor(form) {
    this.form = form;
    this.sent = this.box.defaultValue;
    this.known = [this.sent]; // What the server may have from this phone. Any other text is a team-mate's.
    this.timer = null;
  }

  get box() {
    return this.form.elements.typed;
  }

  get hasNews() {
    return this.form.isConnected && this.box?.matches(":enabled") && tidy(this.box.value) !== this.sent;
  }

  /** More typing does not put the saving off, and the last seconds of a round leave no time to wait. */
  saveSoon() {
    if (document.querySelector("[data-clock].nearly")) this.save();
    else this.timer ??= setTimeout(() => this.save(), SAVES_EVERY);
  }

  save() {
    clearTimeout(this.timer);
    this.timer = null;
    if (this.hasNews) this.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }

  noteSending() {
    this.sent = tidy(this.box.value);
    if (!this.known.includes(this.sent)) this.known.push(this.sent);
    this.form.elements.known.value = this.known.join("\t");
  }

  /** What was refused during a pause is then sent again with the next frame. */
  noteRefusal() {
    this.sent = this.form.dataset.savedText;
  }

  followServer() {
    const saved = this.form.dataset.savedText;
    if (!this.known.includes(saved)) {
      this.box.value = this.sent = saved;
      forget(this.form);
    }
    if (saved === this.sent) this.known = [saved];
    if (this.hasNews) this.saveSoon();
  }
}

export function keepSheet(screen) {
  const lines = new WeakMap();
  const lineOf = (form) => lines.get(form) || lines.set(form, new Line(form)).get(form);
  const forAll = (act) => screen.querySelectorAll(LINE).forEach((form) => act(lineOf(form)));
  const on = (type, act) =>
    screen.addEventListener(type, ({ target }) => target.closest(LINE) && act(lineOf(target.closest(LINE)), target), true);

  on("input", (line) => line.saveSoon());
  on("focusout", (line) => line.save());
  on("submit", (line) => line.noteSending());
  on("refused", (line) => line.noteRefusal());
  on("click", (line, target) => target.closest("[value=unknown]") && (line.box.value = ""));
  screen.addEventListener("drawn", () => forAll((line) => line.followServer()));
  document.addEventListener("visibilitychange", () => forAll((line) => line.save()));
  forAll((line) => line.followServer());
}
