// Shows what can be done to the ticked questions, once there are any, and keeps the way back to a search.
// `drafts.js` keeps the ticks, and adds those of other pages as hidden inputs.
import { forget } from "../drafts.js";

const form = document.querySelector("[data-ticks]");
const boxes = () => [...form.querySelectorAll("[type=checkbox][name=question]:enabled")];
const all = form?.querySelector("[type=checkbox][name=all]");
const bar = form?.querySelector("[data-for-ticked]");

const note = (box) => box.dispatchEvent(new Event("input", { bubbles: true })); // The draft listens.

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

if (form) {
  form.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes()) tick(box, all.checked);
    else if (target.name === "question" && !target.checked) tick(all, false);
    count();
  });
  form.querySelector("[data-unticks]").addEventListener("click", () => {
    form.reset();
    forget(form);
    count();
  });
  // The way to the quiz takes the ticked questions along.
  document.querySelector("[data-to-quiz]")?.addEventListener("click", (event) => {
    if (bar.hidden) return;
    event.preventDefault();
    form.querySelector("[name=to_quiz]").click();
  });
  // The page ends above the bar, so that every line can be scrolled clear of it.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bank-dock", `${bar.offsetHeight}px`);
  }).observe(bar);
  bar.classList.add("bank-dock");
  // By now the drafts or the browser have put ticks back.
  addEventListener("pageshow", () => {
    for (const box of boxes()) if (box.checked) note(box);
    count();
  });
  count();
}

try {
  if (form) sessionStorage.setItem("bank-list", location.search);
  const back = document.querySelector("[data-back-to-list] a");
  if (back) back.search = sessionStorage.getItem("bank-list") || "";
} catch {
  // Storage is switched off, so the way back leads to the whole list.
}
