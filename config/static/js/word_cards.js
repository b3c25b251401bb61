// Shows a list's cards one at a time, and says each word. The address keeps the place, for a reload.
const cards = [...document.querySelectorAll(".word-card")];
const [back, onward] = document.querySelectorAll("[data-turn]");
let at = Math.max(cards.findIndex((card) => `#${card.id}` === location.hash), 0);
let furthest = 0;

function show() {
  const isLast = at >= cards.length - 1;
  for (const card of cards) card.hidden = card !== cards[at];
  Object.assign(back, { hidden: false, disabled: at === 0 });
  onward.hidden = isLast;
  onward.form.elements.seen.value = furthest = Math.max(furthest, at + 1);
  for (const part of document.querySelectorAll("[data-at-end]")) part.hidden = !isLast;
  for (const part of document.querySelectorAll("[data-before-end]")) part.hidden = isLast;
  document.getElementById("place").textContent = `${at + 1} / ${cards.length}`;
  document.dispatchEvent(new CustomEvent("read", { detail: cards[at].querySelector(".speak") }));
}

function turn(step) {
  if (!cards[at + step]) return;
  const hadFocus = [back, onward].includes(document.activeElement);
  at += step;
  history.replaceState(null, "", `#${cards[at].id}`);
  show();
  if (hadFocus && onward.hidden) document.querySelector("[data-at-end]")?.focus();
}

for (const button of [back, onward]) button.addEventListener("click", () => turn(Number(button.dataset.turn)));
addEventListener("keydown", ({ key, altKey }) => {
  const right = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowRight: right, ArrowLeft: -right, PageDown: 1, PageUp: -1 }[key];
  if (step && !altKey && !document.querySelector("dialog[open]")) turn(step);
});
if (cards.length) show();
for (const card of cards) card.classList.remove("to-come");
