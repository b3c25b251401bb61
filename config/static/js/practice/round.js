// Practice and homework: a question, then its feedback, which brings the next question along.
import { forget } from "../drafts.js";
import { draw, listen, refusal, step } from "./frame.js";
import { ask, waiting } from "./outbox.js";

const answerForm = () => step.querySelector("[data-answer]");

/** Shows the answer that is under way. With none, the form is open again. */
function mark(form, sent) {
  form.classList.toggle("sending", Boolean(sent));
  for (const button of form.querySelectorAll("button")) {
    const chosen = Boolean(sent) && button.value === (sent.get("choice") || "") && button.type === "submit";
    button.classList.toggle("sent", chosen);
    button.disabled = Boolean(sent) && !chosen;
  }
  const { typed } = form.elements;
  if (typed) Object.assign(typed, { readOnly: Boolean(sent), value: sent?.get("typed") ?? typed.value });
}

step.addEventListener("click", (event) => {
  const next = document.getElementById("next");
  if (!next || !event.target.closest("[data-next]")) return;
  event.preventDefault();
  draw(next.content);
});

step.addEventListener("submit", (event) => {
  const form = event.target;
  if (form !== answerForm()) return;
  event.preventDefault();
  if (form.matches(".sending")) return;
  const fields = new URLSearchParams(new FormData(form));
  fields.delete("csrfmiddlewaretoken"); // An answer may wait in the outbox for longer than a token holds.
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  mark(form, fields);
  refusal.hidden = true;
  ask(form.getAttribute("action"), fields);
});

listen({
  saved({ html }) {
    if (answerForm()) forget(answerForm());
    const feedback = document.createElement("template");
    feedback.innerHTML = html;
    draw(feedback.content);
  },
  declined() {
    if (!answerForm()) return;
    mark(answerForm(), null);
    answerForm().elements.typed?.focus();
  },
});

history.replaceState(null, "", location.pathname); // A reload shows the present, and not this feedback.
const unsent = waiting().find(({ url }) => url === answerForm()?.getAttribute("action"));
if (unsent) {
  mark(answerForm(), new URLSearchParams(unsent.body));
  ask(unsent.url, unsent.body);
}
