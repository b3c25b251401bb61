// Orders a saved quiz without leaving the page, so that the focus stays on the arrow that was pressed.
import { request } from "../http.js";
import { keep, recall } from "../storage.js";

const RETRY_AFTER = 2000;
const KEPT_AS = `moves ${location.pathname}`;

const list = document.querySelector("[data-order]");
const placeOf = (item) => [...list.children].indexOf(item);
const order = () => [...list.children].map((item) => item.dataset.question).join(" ");
const itemOf = (question) => list.querySelector(`[data-question="${question}"]`);
const unsent = []; // The moves that the server has not heard. They outlast a reload and a new sign-in.
let seen = list && order();
let dragged;

async function sendAll() {
  list.ariaBusy = true;
  while (unsent.length && !document.body.hidden) {
    const { question, ...move } = unsent[0];
    const options = { method: "POST", body: new URLSearchParams(move) };
    const reply = await request(itemOf(question).querySelector("form").action, options).catch(() => null);
    if (reply?.status === 404 || reply?.status === 409) return showThePresent();
    document.querySelector("[data-unsaved]").hidden = reply?.status === 204;
    if (reply?.status === 204) unsent.shift();
    else await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    keep(KEPT_AS, unsent);
  }
  list.ariaBusy = false;
}

/** The quiz was changed or deleted elsewhere, which the next page says. */
function showThePresent() {
  unsent.length = 0;
  keep(KEPT_AS, unsent);
  location.replace(location.pathname);
}

function save(item) {
  if (order() === seen) return;
  const place = placeOf(item);
  const status = document.querySelector("[data-place]");
  status.textContent = `${status.dataset.place} ${place + 1}`;
  unsent.push({ question: item.dataset.question, place, seen });
  keep(KEPT_AS, unsent);
  seen = order();
  if (unsent.length === 1) sendAll();
}

function repeatUnheardMoves() {
  const moves = recall(KEPT_AS) || [];
  keep(KEPT_AS, []);
  for (const move of moves) {
    if (move.seen !== seen) continue; // It did arrive, or the quiz has changed since.
    const item = itemOf(move.question);
    item.remove();
    list.insertBefore(item, list.children[move.place] || null);
    save(item);
  }
}

list?.addEventListener("click", (event) => {
  const button = event.target.closest("[data-step]");
  if (!button) return;
  event.preventDefault();
  const item = button.closest("li");
  const step = Number(button.dataset.step);
  const neighbour = list.children[placeOf(item) + step];
  if (!neighbour) return;
  // The neighbour moves, since an element that is moved loses the focus.
  if (step < 0) item.after(neighbour);
  else item.before(neighbour);
  button.scrollIntoView({ block: "nearest" });
  save(item);
});

list?.addEventListener("dragstart", ({ target }) => {
  dragged = target.closest?.("li");
  dragged?.classList.add("dragged");
});
list?.addEventListener("dragover", (event) => {
  const over = event.target.closest("li");
  if (!dragged || !over) return;
  event.preventDefault();
  if (placeOf(over) < placeOf(dragged)) over.before(dragged);
  else if (over !== dragged) over.after(dragged);
});
list?.addEventListener("drop", (event) => event.preventDefault());
list?.addEventListener("dragend", () => {
  if (!dragged) return;
  dragged.classList.remove("dragged");
  save(dragged);
  dragged = null;
});

addEventListener("beforeunload", (event) => unsent.length && !document.body.hidden && event.preventDefault());
if (list) repeatUnheardMoves();
