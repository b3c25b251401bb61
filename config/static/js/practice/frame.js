// What practice and the exam share: the place where a step is drawn, and the server's clock.
import { request } from "../http.js";
import { setClocks } from "../room/clocks.js";
import { news, waiting } from "./outbox.js";

const LOOK_EVERY = 1000;
const ASK_EVERY = 20000; // An outage may have moved the deadline, or another device may have gone on.
const page = document.querySelector("[data-round]").dataset;
const isTimed = "msLeft" in page;
export const refusal = document.getElementById("refusal");
export const step = document.getElementById("step");
let endsAt;
let givenBack = Number(page.givenBack);
let askedAt = performance.now();
let heardAt = 0;
let isOutOfDate = false;
let isLeaving = false;
let hearChoices = () => {};

const hasUnsent = () => waiting().some(({ url }) => url.startsWith(page.round));
const showsLastFeedback = () => step.querySelector("[data-next]") && !document.getElementById("next");

export function draw(content) {
  step.replaceChildren(content);
  refusal.hidden = true;
  const heading = step.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  if (isTimed) setClock(msLeft());
  step.dispatchEvent(new Event("drawn", { bubbles: true }));
}

function leave(url) {
  if (!isLeaving) location.replace(url);
  isLeaving = true;
}

/** It first lets the outbox empty, so that the result knows of every answer. */
export function showThePresent() {
  isOutOfDate = true;
  if (!hasUnsent()) leave(page.round);
}

/**
 * `saved` and `declined` hear about this round's letters. After any other reply, the page is out of date.
 * `chosen` gets an exam's choices as the server has them.
 */
export function listen({ saved, declined = () => {}, chosen = () => {} }) {
  hearChoices = chosen;
  news.addEventListener("heard", ({ detail }) => {
    if (!detail.url.startsWith(page.round)) return;
    heardAt = performance.now();
    if (detail.status === 200) return saved(detail);
    if (detail.status === 404) return leave(page.home);
    if (detail.status !== 400 || !detail.error) return showThePresent();
    refusal.lastElementChild.textContent = detail.error;
    refusal.hidden = false;
    declined();
  });
}

const msLeft = () => Math.max(0, Math.round(endsAt - performance.now()));

/** Gives what the clock shows, and how much of that the server gave back after outages. */
export const clockReading = () => ({ msLeft: msLeft(), givenBack });

function setClock(ms) {
  endsAt = performance.now() + ms;
  setClocks({ quiz: { ms_left: ms, running: true } });
}

export async function askTheServer() {
  const asked = (askedAt = performance.now());
  try {
    const { status, text } = await request(page.clockUrl);
    if (status === 404) leave(page.home);
    if (status !== 200) return;
    const now = JSON.parse(text);
    if (now.finished) return showsLastFeedback() || showThePresent();
    if (now.ms_left) {
      setClock(now.ms_left);
      givenBack = now.given_back;
    }
    // A choice that was saved meanwhile may be missing from this reply.
    if (now.choices && heardAt < asked) hearChoices(now.choices);
  } catch {
    // The wifi is down, so the clock runs on as it was.
  }
}

async function watchTheClock() {
  const isDue = !document.hidden && performance.now() - askedAt > ASK_EVERY;
  if (isOutOfDate) showThePresent(); // Another window may have emptied the outbox.
  else if (isDue || msLeft() === 0) await askTheServer();
  setTimeout(watchTheClock, LOOK_EVERY);
}

news.addEventListener("sent", ({ detail }) => {
  if (isOutOfDate) showThePresent();
  else if (isTimed && detail.wasHeldUp) askTheServer();
});
// If the session has ended, the reply to this leads to signing in.
news.addEventListener("forbidden", askTheServer);

if (isTimed) {
  setClock(Number(page.msLeft));
  watchTheClock();
  // A phone that sleeps stops counting.
  document.addEventListener("visibilitychange", () => document.hidden || askTheServer());
  addEventListener("focus", askTheServer);
}
