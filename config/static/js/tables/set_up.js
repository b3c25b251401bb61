// A preset only sets the options under it. The server then says how long that game takes, or why it cannot be.
import { request } from "../http.js";

const form = document.getElementById("set-up");
const presets = JSON.parse(document.getElementById("presets").textContent);
let picked = form.elements.preset?.value;
let asked = 0;

/** Sets what the new preset asks and takes back what the last one set. The user's other choices stay. */
function apply(values, before = {}) {
  for (const name of Object.keys({ ...before, ...values })) {
    const field = form.elements[name];
    if (values[name] === before[name]) continue;
    if (field.type === "checkbox") field.checked = Boolean(values[name]);
    else if (name in values) field.value = values[name];
    else if (field.value === String(before[name])) field.value = "";
    field.dispatchEvent(new Event("input", { bubbles: true })); // Tells `drafts.js`.
  }
}

async function refresh() {
  const way = form.elements.way.value;
  for (const part of form.querySelectorAll("[data-for-way]")) part.hidden = part.dataset.forWay !== way;

  const query = new URLSearchParams(new FormData(form));
  query.delete("csrfmiddlewaretoken");
  const number = ++asked;
  const reply = await request(`${form.dataset.howLong}?${query}`).catch(() => null);
  if (number === asked) document.getElementById("how-long").innerHTML = reply?.status === 200 ? reply.text : "";
}

form.addEventListener("change", ({ target }) => {
  if (target.name === "preset") {
    apply(presets[target.value], presets[picked]);
    picked = target.value;
  }
  refresh();
});
// After Back, the browser puts the last choices in the form by itself.
addEventListener("pageshow", () => {
  picked = form.elements.preset?.value;
  refresh();
});
