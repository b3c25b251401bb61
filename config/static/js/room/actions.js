// Sends a screen's forms without leaving the page. `data-send` says how:
// "answer" is given once, "move" may be followed by another, and of a "draft" the latest counts.
import { draftOf, forget } from "../drafts.js";
import { jsonIn, request } from "../http.js";
import { keep, recall } from "../storage.js";

const RETRY_AFTER = 1000;
const UNSENT = `unsent ${location.pathname}`;

export function sendForms(screen, { onSaved, onRefused, onTrouble, onShutOut }) {
  const underWay = new Set();
  const unsent = recall(UNSENT) || {};
  let buttons = Promise.resolve();

  screen.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-send]")) return;
    event.preventDefault();
    send(event.target, event.submitter);
  });

  async function send(form, button) {
    const url = form.getAttribute("action"); // `form.action` may be a button of that name.
    const body = new URLSearchParams(new FormData(form));
    if (button?.name) body.set(button.name, button.value);

    const kind = form.dataset.send;
    const key = kind === "answer" || kind === "draft" ? url : `${url}?${body}`;
    if (underWay.has(key)) {
      if (kind === "draft") remember(key, { url, body: String(body), kind });
      return;
    }
    const mark = (on) => {
      if (kind === "answer") form.classList.toggle("sending", on);
      if (kind) button?.classList.toggle("sent", on);
    };
    // The box is free for the next name at once, however long the reply takes.
    const box = form.matches("[data-clears]") && form.querySelector("input[type=text], input:not([type])");
    const typed = box && box.value;
    if (box) {
      form.reset();
      forget(form);
    }
    const draft = draftOf(form);

    mark(true);
    const saved = await deliverInTurn(key, { url, body: String(body), kind });
    if (!saved || kind !== "answer") mark(false);
    if (saved) draft.forgetIfUnchanged();
    else form.dispatchEvent(new CustomEvent("refused"));
    if (!saved && box && !box.value) box.value = typed;
  }

  /** Keeps what is not heard yet, so that it is sent again after a reload. */
  function remember(key, message) {
    if (message) unsent[key] = message;
    else delete unsent[key];
    keep(UNSENT, unsent);
  }

  /** Sends the message, and then any newer draft that has taken its place. Says whether it was saved. */
  async function deliverInTurn(key, message) {
    const insists = Boolean(message.kind);
    underWay.add(key);
    if (insists) remember(key, message);
    let reply;
    if (insists) {
      do reply = await deliver((message = unsent[key]), true, onTrouble);
      while (unsent[key] !== message);
    } else {
      // The teacher's buttons keep their order: "Tables of 3" comes before "Start".
      reply = await (buttons = buttons.then(() => deliver(message, false, onTrouble)));
    }
    underWay.delete(key);
    const isShutOut = reply?.status === 401 || reply?.status === 403;
    // What met an ended session waits for the new one, but only once.
    remember(key, isShutOut && insists && !message.wasShutOut ? { ...message, wasShutOut: true } : null);
    if (reply?.status === 200) onSaved(jsonIn(reply));
    else if (reply?.status === 403) onShutOut();
    else if (!isShutOut && !reply?.declined) onRefused(jsonIn(reply).error);
    return reply?.status === 200;
  }

  screen.dataset.sends = ""; // Tells `early.js`.
  for (const [key, message] of Object.entries(unsent)) deliverInTurn(key, message);
}

/** The server stores an answer or a move once however often it arrives, so it is sent until it is heard. */
async function deliver({ url, body }, insist, onTrouble) {
  for (;;) {
    const reply = await request(url, { method: "POST", body: new URLSearchParams(body) }).catch(() => null);
    const heard = reply !== null && reply.status < 500;
    if (insist) onTrouble(!heard);
    if (heard || !insist) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
}
