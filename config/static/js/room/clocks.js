// Counts down from what the server said was left. The device's own date plays no part.
const NEARLY = 5;
let clocks = {};
let received = 0;

export function setClocks(fromFrame) {
  clocks = fromFrame;
  received = performance.now();
  tick();
}

function tick() {
  for (const element of document.querySelectorAll("[data-clock]")) {
    const clock = clocks[element.dataset.clock];
    if (!clock) continue;
    const passed = clock.running ? performance.now() - received : 0;
    const left = Math.max(0, Math.ceil((clock.ms_left - passed) / 1000));
    const inMinutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = element.matches("[data-clock=step]:not([data-in-minutes] *)") ? String(left) : inMinutes;
    const figure = element.querySelector("[data-left]");
    // If it is the server that is away, the time comes back. So the clock does not say that it is up.
    const isUnsure = left === 0 && document.querySelector(":is(#offline, #unsent):not([hidden])");
    if (figure.textContent !== (isUnsure ? "…" : text)) figure.textContent = isUnsure ? "…" : text;
    element.classList.toggle("nearly", left <= NEARLY && !isUnsure);
  }
}

setInterval(tick, 200);
