// The editor's live preview, picture and recording, and a warning before unsaved text is lost.
import { forget } from "../drafts.js";
import { request } from "../http.js";

const UPLOAD_PATIENCE = 120_000;

const form = document.getElementById("editor");
const preview = document.getElementById("preview");
const { picture, upload, sound, recording, keeps_order: keepsOrder } = form.elements;
const language = document.getElementById("preview-language");
let unsaved = "unsaved" in form.dataset;

function update() {
  const applies = { picture: picture.value, sound: sound.value, keeps_order: keepsOrder?.checked };
  for (const part of form.querySelectorAll("[data-with]")) part.hidden = !applies[part.dataset.with];
  point(form.querySelector("img"), form.dataset.pictures, picture.value);
  point(form.querySelector("audio"), form.dataset.sounds, sound.value);
  preview.dispatchEvent(new Event("redraw"));
}

function point(element, pattern, digest) {
  const address = pattern.replace("DIGEST", digest);
  if (digest && element.getAttribute("src") !== address) element.src = address;
}

/** The event puts the value in the draft too. */
function set(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A draft that is put back may fill a language or a fold that is shut.
form.addEventListener("input", ({ target }) => {
  for (let fold = target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  unsaved = true;
  update();
});
// A listening question with no answer of its own is a dictation, which is about spelling.
form.elements.listening?.addEventListener("change", ({ target }) => {
  const answers = [...form.querySelectorAll("[name$=-answer], [name$=-wrong]")];
  if (!target.checked || !form.elements.exact || answers.some((field) => field.value.trim())) return;
  form.elements.exact.checked = true;
  form.elements.exact.dispatchEvent(new Event("input", { bubbles: true }));
});
form.addEventListener("focusin", ({ target }) => {
  const now = target.closest("[data-language]")?.dataset.language;
  if (!now || now === language.value) return;
  language.value = now;
  update();
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.drops) {
    set(form.elements[button.dataset.drops], "");
    (button.dataset.drops === "sound" ? recording : upload).focus();
  }
});

/** Sends a file as soon as it is chosen, and hands its digest to `use`. */
function sendWhenChosen(input, url, use) {
  const problem = input.closest(".stack-tight, section").querySelector("[data-upload-problem]");
  input.addEventListener("change", async () => {
    if (!input.files.length) return;
    const body = new FormData();
    body.set("upload", input.files[0]);
    const reply = await request(url, { method: "POST", body }, UPLOAD_PATIENCE)
      .then(({ text }) => JSON.parse(text))
      .catch(() => ({ error: problem.dataset.uploadProblem }));
    input.value = "";
    problem.textContent = reply.error || "";
    problem.hidden = !reply.error;
    if (reply.digest) use(reply.digest);
  });
}

sendWhenChosen(upload, form.dataset.upload, (digest) => set(picture, digest));
sendWhenChosen(recording, form.dataset.uploadSound, (digest) => set(sound, digest));
for (const input of form.querySelectorAll("[data-adds-pair]")) {
  sendWhenChosen(input, form.dataset.upload, (digest) => {
    const pairs = document.getElementById(input.dataset.addsPair);
    set(pairs, `${pairs.value.trim()}\n[picture:${digest}] = `.trimStart());
    pairs.focus();
  });
}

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
