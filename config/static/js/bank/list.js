// Shows what can be done to the ticked questions, once there are any, and keeps the way back to a search.
// `drafts.js` keeps the ticks, and adds those of other pages as hidden inputs. htmx replaces the whole form.
import { forget } from "../drafts.js";

let form;
let all;
let bar;
const boxes = () => [...form.querySelectorAll("[type=checkbox][name=question]:enabled")];
const note = (box) => box.dispatchEvent(new Event("input", { bubbles: true })); // The draft listens.

// The page ends above the bar, so that every line can be scrolled clear of it.
const barHeight = new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bank-dock", `${bar.offsetHeight}px`);
});

function tick(box, checked) {
  if (box.checked === checked) return;
  box.checked = checked;
  note(box);
}

function count() {
  const elsewhere = form.querySelectorAll("[data-other-page][name=question]").length;
  const here = boxes().filter((box) => box.checked).length;
  const number = form.querySelector("[data-ticked]");
  number.textContent = all?.checked ? number.dataset.ticked : here + elsewhere;
  bar.hidden = !(here + elsewhere) && !all?.checked;
}

function takeOver() {
  form = document.querySelector("[data-ticks]");
  all = form.querySelector("[type=checkbox][name=all]");
  bar = form.querySelector("[data-for-ticked]");
  bar.classList.add("bank-dock");
  barHeight.disconnect();
  barHeight.observe(bar);
  count();
  withStorage(() => sessionStorage.setItem("bank-list", location.search));
}

function withStorage(use) {
  try {
    use();
  } catch {
    // Storage is switched off, so the way back leads to the whole list.
  }
}

if (document.querySelector("[data-ticks]")) {
  takeOver();
  document.addEventListener("htmx:afterSwap", takeOver);
  document.addEventListener("drawn", count);
  document.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes()) tick(box, all.checked);
    else if (all?.checked && target.name === "question" && !target.checked) {
      tick(all, false);
      form.querySelector("[data-only-seen]")?.removeAttribute("hidden");
    }
    count();
  });
  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-unticks]")) {
      form.reset();
      forget(form);
      count();
    }
  });
  // By now the drafts or the browser have put ticks back.
  addEventListener("pageshow", () => {
    for (const box of boxes()) if (box.checked) note(box);
    count();
  });
}

const back = document.querySelector("[data-back-to-list] a");
if (back) withStorage(() => (back.search = sessionStorage.getItem("bank-list") || ""));
