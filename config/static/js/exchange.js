// Dropping a file anywhere on the import page, and a preview that follows its choices.
import { request } from "./http.js";

const PATIENCE = 60000;

function takeFiles(form) {
  const input = form.elements.file;
  function chosen() {
    const tooLarge = input.files[0]?.size > Number(form.dataset.limit);
    form.querySelector("[data-too-large]").hidden = !tooLarge;
    if (tooLarge) input.value = "";
    return !tooLarge;
  }
  input.addEventListener("change", chosen);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.add("is-dragging");
  });
  addEventListener("dragleave", () => form.classList.remove("is-dragging"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.remove("is-dragging");
    input.files = event.dataTransfer.files;
    if (chosen() && input.files.length === 1 && !form.elements.text.value.trim()) {
      form.querySelector("button.main").click();
    }
  });
}

function followChoices(form) {
  const update = form.querySelector("[data-update]");
  const parts = [...document.querySelectorAll("[data-part]")];
  let latest = 0;
  update.hidden = true;

  async function show() {
    const mine = ++latest;
    const choices = new URLSearchParams(new FormData(form));
    choices.delete("csrfmiddlewaretoken");
    const address = `${location.pathname}?${choices}`;
    parts.forEach((part) => part.setAttribute("aria-busy", "true"));
    const reply = await request(address, {}, PATIENCE).catch(() => null);
    if (mine !== latest) return;
    const fresh = new DOMParser().parseFromString(reply?.text ?? "", "text/html");
    for (const part of parts) {
      const html = fresh.getElementById(part.id)?.innerHTML;
      // A button that is swapped between press and release loses its click.
      if (html !== undefined && html !== part.innerHTML) part.innerHTML = html;
      part.removeAttribute("aria-busy");
    }
    update.hidden = Boolean(fresh.querySelector("[data-preview]"));
    history.replaceState(null, "", address);
  }
  form.addEventListener("change", show);
  // Enter in the name of a category shows the result, and does not import unasked.
  form.elements.new_category.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    show();
  });
}

document.querySelectorAll("[data-upload]").forEach(takeFiles);
document.querySelectorAll("[data-preview]").forEach(followChoices);
