// A picture that is picked from a search moves to the front, so that it outlasts the next search and a reload.
const found = document.querySelector("[name=found]");
const chosen = document.getElementById("chosen");
const radio = chosen.querySelector("input");

function show() {
  if (!found.value) return;
  chosen.querySelector("img").src = found.dataset.pictures.replace("DIGEST", found.value);
  Object.assign(radio, { value: found.value, checked: true });
  chosen.hidden = false;
}

found.addEventListener("input", show);
document.getElementById("offers").addEventListener("change", ({ target }) => {
  found.value = target.value;
  found.dispatchEvent(new Event("input", { bubbles: true }));
});
show(); // The draft may be back already.
