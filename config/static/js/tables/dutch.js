// What a card table needs beside plain buttons: moves of two taps, and keys.
import { isCovered } from "./dutch_looks.js";

const screen = document.getElementById("screen");
const find = (selector) => screen.querySelector(selector);
let picked = null; // The id of the first of two taps.

function showChoice() {
  const first = picked && document.getElementById(picked);
  if (!first?.matches("[data-swap], [data-pile]")) picked = null;
  for (const card of screen.querySelectorAll("[data-swap], [data-pile]")) card.setAttribute("aria-pressed", card.id === picked);
  screen.classList.toggle("taking", picked === "open-card");
}
screen.addEventListener("drawn", showChoice);

function send(move) {
  picked = null;
  find("#two-taps").value = move;
  find("#two-taps").click();
}

function swap(first, second) {
  const spots = [first, second].map((card) => card.dataset.swap.split("|")[1].split(":").map(Number));
  spots.sort(([seat, place], [otherSeat, otherPlace]) => seat - otherSeat || place - otherPlace);
  send([first.dataset.swap.split("|")[0], ...spots.flat()].join(":"));
}

screen.addEventListener("click", ({ target }) => {
  const card = target.closest("button");
  if (!card) return;
  if (card.id === picked) picked = null;
  else if (card.dataset.swap && picked) swap(document.getElementById(picked), card);
  else if (card.dataset.take && picked) send(card.dataset.take);
  else if (card.matches("[data-swap], [data-pile]")) picked = card.id;
  showChoice();
});

// Whoever plays with the keyboard, or listens, is taken to a tip when it appears.
function focusLesson() {
  const isElsewhere = document.activeElement !== document.body && !document.activeElement.closest(".board");
  if (!isElsewhere) find(".tip button")?.focus({ preventScroll: true });
}
for (const event of ["drawn", "animationend"]) screen.addEventListener(event, focusLesson);
focusLesson();

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select")) return;
  if (isCovered()) return;
  const hand = find("#own") || find(".hand.active.plays-here");
  const place = hand?.querySelectorAll(".place")[Number(event.code.match(/^Digit([1-9])$/)?.[1]) - 1];
  const byLetter = { KeyD: "#draw", KeyO: "#open-card" }[event.code];
  const button = byLetter ? find(byLetter) : place?.querySelector(event.shiftKey ? ".banish" : ".playing-card");
  if (!button?.inert) button?.click();
});
