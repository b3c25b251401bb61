// Keeps the second half of a double tap from acting, on the same control or on whatever took its place.
// For a moment, an invisible shield lies where the finger was. `data-repeats` marks controls that need none.
const SHIELDS_FOR = 450;
const REACH = 28; // Half of the shield's width.
const WATCHES_FOR = 3000; // On slow wifi the result of a tap comes this late, just as someone taps again.
const RESENDS_AFTER = 10000;
const CONTROLS = "button, a[href], summary, label, [role=button], [type=checkbox], [type=radio], [type=submit]";

const shield = Object.assign(document.createElement("div"), { className: "shield" });
const changes = new MutationObserver(() => requestAnimationFrame(lookAgain));
let tap; // The last one: where, when, and on `what`.
let lowering;

const now = () => performance.timeOrigin + performance.now();

function describe(control) {
  if (!control) return "";
  const { form, name, value, href, textContent } = control;
  return JSON.stringify([form?.getAttribute("action"), name, value, href, textContent]);
}

const controlAt = ({ x, y }) => document.elementsFromPoint(x, y).find((found) => found !== shield)?.closest(CONTROLS);

function raise() {
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  const parent = document.querySelector("dialog[open]") || document.body; // Outside an open dialog it would be inert.
  if (shield.parentNode !== parent) parent.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), SHIELDS_FOR);
}

function lookAgain() {
  if (now() - tap.at > WATCHES_FOR) return changes.disconnect();
  const what = describe(controlAt(tap));
  if (what === tap.what) return;
  tap.what = what;
  raise();
}

function watch(latest) {
  tap = latest;
  raise();
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** A busy phone may get to a tap when the shield has gone. A label passes its own tap on to its field. */
function isSecondHalf({ x, y, at }, target) {
  const isPassedOn = target.labels?.length && at - tap?.at < 50;
  return tap && !isPassedOn && at - tap.at < SHIELDS_FOR - 50 && Math.hypot(x - tap.x, y - tap.y) < REACH;
}

addEventListener(
  "click",
  (event) => {
    if (event.target === shield) return event.stopImmediatePropagation();
    if (!event.isTrusted || event.detail === 0) return; // It is the keyboard's, or a script's.
    const made = { x: event.clientX, y: event.clientY, at: performance.timeOrigin + event.timeStamp };
    if (isSecondHalf(made, event.target)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const control = event.target.closest(CONTROLS);
    if (control && !control.closest("[data-repeats]")) watch({ ...made, what: describe(control) });
  },
  true,
);
shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.

// A form that is on its way is not sent again, which would only start the wait anew.
const sentAt = new WeakMap();
addEventListener("submit", (event) => {
  const { target: form, defaultPrevented } = event;
  if (defaultPrevented || !form.matches('[method="post" i]')) return;
  if (Date.now() - sentAt.get(form) < RESENDS_AFTER) event.preventDefault();
  else sentAt.set(form, Date.now());
});

// The next page may put a control under the finger too.
try {
  const earlier = JSON.parse(sessionStorage.getItem("tap"));
  sessionStorage.removeItem("tap");
  if (earlier && now() - earlier.at < WATCHES_FOR) watch({ ...earlier, what: describe(controlAt(earlier)) });
  addEventListener("pagehide", () => {
    if (tap && now() - tap.at < WATCHES_FOR) sessionStorage.setItem("tap", JSON.stringify({ ...tap, what: "" }));
  });
} catch {
  // Storage is switched off, so a new page starts with no shield.
}
