// What only one player may see: a passing look at a card, and the cover of a shared device.
const LOOK_FOR = 4000;

const screen = document.getElementById("screen");
const find = (selector) => screen.querySelector(selector);
const parse = (html) => document.createRange().createContextualFragment(html).firstElementChild;
const teamLooks = () => [...screen.querySelectorAll("[data-team-look]")].map(({ dataset }) => parse(dataset.teamLook));
const shown = new Set(teamLooks().map((look) => look.dataset.look)); // A reload brings no look back.
const looking = new Set(); // On a shared device, the places whose look has been asked for and is not over.
let holder = null; // Who last lifted a cover: its `id`, and their `name` and `hand`.
let lifted = false;

/** Says whether the cover hides the table. */
export const isCovered = () => Boolean(find(".cover")) && !lifted;

function show() {
  const cover = find(".cover");
  lifted &&= cover?.id === holder.id;
  // The game has moved on, but the device stays with its holder until their cards are hidden.
  const held = looking.size > 0 && !lifted;
  screen.classList.toggle("lifted", lifted);
  screen.classList.toggle("held", held);
  screen.classList.toggle("glimpsing", document.querySelector(".glimpse") !== null);
  for (const card of screen.querySelectorAll(".playing-card")) card.inert = held;
  for (const hand of screen.querySelectorAll(".hand")) hand.classList.toggle("holder", held && hand.id === holder.hand);
  if (held && find("#holder")) {
    find("#holder").textContent = holder.name;
    document.getElementById("spoken").textContent = "";
  }
  if (cover && !lifted && !held) cover.querySelector("button").focus({ preventScroll: true });
}

function lift(cover) {
  holder = { id: cover.id, ...cover.dataset };
  lifted = true;
  show();
  document.getElementById(holder.hand).scrollIntoView({ block: "nearest" });
  find("#headline").focus({ preventScroll: true });
}

function hideLooks() {
  for (const look of document.querySelectorAll(".glimpse")) look.remove();
  looking.clear();
  show();
}

// A look lies over its card, outside the frames, so no later frame brings it back.
function showLook(look) {
  const { at, look: key } = look.dataset;
  if (shown.has(key) || (find(".one-device") && !looking.has(at))) return;
  shown.add(key);
  document.body.append(look);
  const follow = () => {
    const card = document.getElementById(`tap-${at}`);
    if (!card || !look.isConnected) return;
    const box = card.getBoundingClientRect();
    const [left, top] = [box.left + scrollX, box.top + scrollY];
    Object.assign(look.style, { left: `${left}px`, top: `${top}px`, width: `${box.width}px`, height: `${box.height}px` });
    look.classList.toggle("of-another", !card.closest(".plays-here"));
    requestAnimationFrame(follow);
  };
  follow();
  show();
  setTimeout(() => {
    if (look.isConnected) looking.delete(at);
    look.remove();
    show();
  }, LOOK_FOR);
}

screen.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-uncover]")) lift(button.closest(".cover"));
  else if (button?.matches("[data-hide]")) hideLooks();
  // The next frame may come before the reply with the card, so the look begins at the tap.
  else if (lifted && /:(peek|look):/.test(button?.value)) looking.add(button.closest(".place").id);
});

screen.addEventListener("saved", ({ detail }) => {
  if (detail.glimpse) showLook(parse(detail.glimpse));
});

screen.addEventListener("drawn", () => {
  teamLooks().forEach(showLook);
  show();
});

// Whoever wakes the device, or comes back to this page, may be someone else.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  lifted = false;
  hideLooks();
});

show();
