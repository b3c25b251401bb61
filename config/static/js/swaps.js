// Ties htmx to what every request of ours has: one key each, drafts, an ended session and a word on failure.
// `data-quiet` marks a request that nobody asked for, which may fail unseen.
import { jsonIn, leaveFor, newKey } from "./http.js";
import { showFailure } from "./reading/sheet.js";

const on = (name, listener) => document.addEventListener(`htmx:${name}`, listener);

on("configRequest", ({ detail }) => (detail.headers["Idempotency-Key"] = newKey()));
on("confirm", (event) => document.hidden && event.target.matches("[data-polls]") && event.preventDefault());
on("afterSettle", ({ target }) => target.dispatchEvent(new Event("drawn", { bubbles: true })));

// A page that only waits gives its place in the history to the next, or Back would bounce off it.
on("beforeOnLoad", (event) => {
  const next = event.target.matches("[data-waits]") && event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!next) return;
  event.preventDefault();
  location.replace(next);
});
on("sendError", ({ target }) => target.querySelector("[data-if-unheard]")?.removeAttribute("hidden"));

// A button that is swapped between press and release loses its click, so a part that is the same stays.
on("oobBeforeSwap", ({ detail }) => {
  detail.shouldSwap = !detail.fragment.firstElementChild.isEqualNode(withoutMarks(detail.target));
});

function withoutMarks(part) {
  const copy = part.cloneNode(true);
  copy.classList.remove("htmx-request");
  if (!copy.className) copy.removeAttribute("class");
  return copy;
}

function failed({ target, detail: { xhr } }) {
  const { sign_in: signIn } = jsonIn({ text: xhr.responseText });
  if (signIn) leaveFor(signIn);
  else if (target.matches("[data-saves]")) target.submit(); // The next page says what went wrong, or asks first.
  else if (target.matches("[data-quiet]")) target.dispatchEvent(new Event("failed"));
  else showFailure();
}
for (const name of ["responseError", "sendError", "timeout"]) on(name, failed);
