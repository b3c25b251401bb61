// The editor's live preview and picture, and a warning before unsaved text is lost.
import { forget } from "../drafts.js";
import { request } from "../http.js";

const UPLOAD_PATIENCE = 120_000;

const form = document.getElementById("editor");
const preview = document.getElementById("preview");
const { picture, upload, keeps_order: keepsOrder } = form.elements;
const problem = form.querySelector("[data-upload-problem]");
const thumbnail = form.querySelector("img");
const language = document.getElementById("preview-language");
let unsaved = "unsaved" in form.dataset;

function update() {
  const applies = { picture: picture.value, keeps_order: keepsOrder?.checked };
  for (const part of form.querySelectorAll("[data-with]")) part.hidden = !applies[part.dataset.with];
  const address = form.dataset.pictures.replace("DIGEST", picture.value);
  if (picture.value && thumbnail.getAttribute("src") !== address) thumbnail.src = address;
  preview.dispatchEvent(new Event("redraw"));
}

function open(column) {
  column.hidden = false;
  form.querySelector(`[data-opens="${column.id}"]`)?.remove();
}

/** The event puts the picture in the draft too. */
function setPicture(digest) {
  picture.value = digest;
  picture.dispatchEvent(new Event("input", { bubbles: true }));
}

// A draft that is put back may fill a language or a fold that is shut.
form.addEventListener("input", ({ target }) => {
  const [column, fold] = [target.closest("[data-language]"), target.closest("details")];
  if (column) open(column);
  if (fold) fold.open = true;
  unsaved = true;
  update();
});
form.addEventListener("focusin", ({ target }) => {
  const now = target.closest("[data-language]")?.dataset.language;
  if (!now || now === language.value) return;
  language.value = now;
  update();
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) {
    const column = document.getElementById(button.dataset.opens);
    open(column);
    column.querySelector("textarea").focus();
  } else if (button?.matches("[data-drops-picture]")) {
    setPicture("");
    upload.focus();
  }
});

upload.addEventListener("change", async () => {
  if (!upload.files.length) return;
  const body = new FormData();
  body.set("upload", upload.files[0]);
  const reply = await request(form.dataset.upload, { method: "POST", body }, UPLOAD_PATIENCE)
    .then(({ text }) => JSON.parse(text))
    .catch(() => ({ error: problem.dataset.uploadProblem }));
  upload.value = "";
  problem.textContent = reply.error || "";
  problem.hidden = !reply.error;
  if (reply.digest) setPicture(reply.digest);
});

// Whoever has begun to try an answer keeps their place and their text when the preview is drawn again.
preview.addEventListener("htmx:beforeSwap", (event) => {
  const controls = () => [...preview.querySelectorAll("button, input")];
  const [place, { type, value }] = [controls().indexOf(document.activeElement), document.activeElement];
  if (event.target !== preview || place < 0) return;
  const putBack = () => {
    controls()[place]?.focus();
    if (type === "text" && controls()[place]?.type === "text") controls()[place].value = value;
  };
  preview.addEventListener("htmx:afterSwap", putBack, { once: true });
});

form.addEventListener("submit", () => (unsaved = false));
document.querySelector("[data-leaves]")?.addEventListener("click", () => {
  unsaved = false;
  forget(form);
});
// A hidden page is being replaced since its user has changed. To stay would be to stay on a white page.
addEventListener("beforeunload", (event) => unsaved && !document.body.hidden && event.preventDefault());

update();
addEventListener("load", update); // By now htmx listens.
form.querySelector("[aria-invalid=true]")?.focus();
