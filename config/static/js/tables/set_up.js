// A preset only sets the options under it. The server then says how long that game takes, or why it cannot be.
const form = document.getElementById("set-up");
const howLong = document.getElementById("how-long");
const presets = JSON.parse(document.getElementById("presets").textContent);
let picked = form.elements.preset?.value;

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

function refresh() {
  const way = form.elements.way.value;
  for (const part of form.querySelectorAll("[data-for-way]")) part.hidden = part.dataset.forWay !== way;
  howLong.dispatchEvent(new Event("recount"));
}

howLong.addEventListener("failed", () => howLong.replaceChildren());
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
