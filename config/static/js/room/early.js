// On a slow connection a page shows before its modules have come. A form sent then would leave the page with no
// token, so this plain script, which the page waits for, holds it until they are there.
(() => {
  const held = new Map();
  const screen = () => document.getElementById("screen");
  let loaded = false;
  let pressed = null; // Older Safari has no `event.submitter`.

  function hold(event) {
    const form = event.target;
    if (!form.matches("[data-send]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (loaded) return location.reload(); // The modules never came.
    if (held.has(form)) return;
    const button = event.submitter || pressed;
    button?.classList.add("sent");
    held.set(form, { button, step: screen().dataset.step });
  }

  addEventListener("click", ({ target }) => (pressed = target.closest("button")), true);
  addEventListener("submit", hold, true);
  document.addEventListener("DOMContentLoaded", () => {
    loaded = true;
    if ("sends" in screen().dataset) removeEventListener("submit", hold, true);
    for (const [form, { button, step }] of held) {
      button?.classList.remove("sent");
      if (step !== screen().dataset.step) continue;
      if (button) button.click();
      else form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
    }
  });
})();
