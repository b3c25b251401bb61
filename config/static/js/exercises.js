// Exercises with several parts. The form's own fields hold the answer, so that a draft keeps it, and `paint`
// shows it. A push wipes what was painted, so only the document listens.
const SAVES_TYPING_AFTER = 400;
const OWN_WORK_LASTS = 8000;
const SHOWS_A_CHOICE_FOR = 250;

const all = (selector, within) => [...within.querySelectorAll(selector)];
const rowsOf = (exercise) => all("[data-row]", exercise);
const places = new WeakMap(); // For each exercise, the row that the learner is at.
const savings = new WeakMap();
const followed = new WeakMap();
const touched = new WeakMap();

const fieldOf = (row) => row.querySelector("input:checked, input:not([type=radio], [type=checkbox])");
const valueOf = (row) => fieldOf(row)?.value.trim() ?? "";

function wordsOf(row, exercise) {
  const field = fieldOf(row);
  if (!valueOf(row) || field.type === "text") return valueOf(row);
  const holder = field.type === "hidden" ? exercise.querySelector(`[data-tile="${CSS.escape(field.value)}"]`) : field.parentElement;
  return holder?.textContent.trim() ?? "";
}

function isWhole(exercise) {
  const given = rowsOf(exercise).filter(valueOf).length;
  const { ticksWanted } = exercise.dataset;
  if (ticksWanted === undefined) return given === rowsOf(exercise).length;
  return Number(ticksWanted) ? given === Number(ticksWanted) : given > 0;
}

/** Gives the row that they chose, or else the first that is open. It is -1 when all are done. */
const placeIn = (exercise) => places.get(exercise) ?? rowsOf(exercise).findIndex((row) => !valueOf(row));

function paint(exercise) {
  const [rows, place] = [rowsOf(exercise), placeIn(exercise)];
  rows.forEach((row, index) => {
    const slot = row.querySelector("[data-slot]");
    if (!slot) return;
    slot.querySelector("bdi").textContent = wordsOf(row, exercise);
    slot.classList.toggle("filled", Boolean(valueOf(row)));
    slot.setAttribute("aria-current", index === place);
  });
  for (const tile of all("[data-tile]", exercise)) {
    const isUsed = rows.some((row) => valueOf(row) === tile.dataset.tile);
    tile.setAttribute("aria-disabled", isUsed && "usesOnce" in exercise.dataset);
  }
  if ("fillsGaps" in exercise.dataset) {
    gapsBefore(exercise).forEach((gap, index) => (gap.dataset.word = rows[index] ? wordsOf(rows[index], exercise) : ""));
  }
  if ("oneByOne" in exercise.dataset) showOneRow(exercise, rows, place);
}

function gapsBefore(exercise) {
  const isBefore = (element) => exercise.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
  const question = exercise.closest(".entry") ? null : all(".question", document).filter(isBefore).pop();
  return question ? all(".gap", question) : [];
}

/** After the last row they all show, to be checked and sent. */
function showOneRow(exercise, rows, place) {
  rows.forEach((row, index) => (row.hidden = place >= 0 && index !== place));
  exercise.classList.toggle("at-one-row", place >= 0);
  exercise.querySelector("[data-steps]").hidden = place < 0;
  exercise.querySelector("[data-count]").textContent = `${place + 1} / ${rows.length}`;
  exercise.querySelector('[data-step="-1"]').classList.toggle("idle", place < 1);
  exercise.querySelector('[data-step="1"]').classList.toggle("idle", place >= 0 && !valueOf(rows[place]));
  exercise.closest("form").querySelector("[data-when-whole]").hidden = place >= 0;
}

function step(exercise, by) {
  const [rows, place] = [rowsOf(exercise), placeIn(exercise)];
  if (place < 0 || (by > 0 && !valueOf(rows[place]))) return;
  if (place + by < rows.length) places.set(exercise, Math.max(place + by, 0));
  else places.delete(exercise);
  paint(exercise);
  const row = rows[placeIn(exercise)];
  const next = row ? fieldOf(row) || row.querySelector("input") : exercise.closest("form").querySelector("[data-when-whole]");
  next.focus({ preventScroll: true });
}

function fill(row, value) {
  const field = fieldOf(row);
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** On a sheet, and where a teacher enters it, an answer saves itself as soon as it is whole. */
function saveIfDraft(exercise, delay = 0) {
  const form = exercise.closest('[data-send="draft"]');
  if (!form || savings.has(form)) return;
  const save = () => {
    savings.delete(form);
    if (isWhole(exercise)) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  };
  savings.set(form, setTimeout(save, delay));
}

document.addEventListener("click", ({ target, detail }) => {
  const exercise = target.closest("[data-parts]");
  if (!exercise) return;
  touched.set(exercise, performance.now());
  const [rows, place] = [rowsOf(exercise), placeIn(exercise)];
  const [tile, slot, arrow] = ["[data-tile]", "[data-slot]", "[data-step]"].map((what) => target.closest(`button${what}`));
  if (tile && place >= 0 && tile.getAttribute("aria-disabled") !== "true") {
    places.delete(exercise);
    fill(rows[place], tile.dataset.tile);
    rows[placeIn(exercise)]?.scrollIntoView({ block: "nearest" });
    saveIfDraft(exercise);
  } else if (slot) {
    places.set(exercise, rows.indexOf(slot.closest("[data-row]")));
    fill(slot.closest("[data-row]"), "");
  } else if (arrow) {
    step(exercise, Number(arrow.dataset.step));
  } else if (exercise.matches(".at-one-row") && target.closest("label")) {
    const chosen = rows.indexOf(target.closest("[data-row]"));
    places.set(exercise, chosen);
    // A finger goes on by itself. The arrow keys choose too, so a keyboard takes Enter or "Next".
    if (detail) setTimeout(() => places.get(exercise) === chosen && step(exercise, 1), SHOWS_A_CHOICE_FOR);
  }
});

document.addEventListener("input", ({ target, isTrusted }) => {
  const exercise = target.closest("[data-parts]");
  if (!exercise) return;
  paint(exercise);
  if (!isTrusted) return;
  touched.set(exercise, performance.now());
  saveIfDraft(exercise, target.type === "text" ? SAVES_TYPING_AFTER : 0);
});

document.addEventListener("keydown", (event) => {
  const exercise = event.key === "Enter" && event.target.matches("input") && event.target.closest("[data-parts]");
  if (!exercise) return;
  const open = all("[type=text]", exercise).find((field) => !field.value.trim() && field !== event.target);
  if (open) open.focus();
  else if (exercise.matches(".at-one-row")) step(exercise, 1);
  else return;
  event.preventDefault();
});

/** Shows a sheet's saved answer after a reload, or when a team-mate gave it. Own work under way stays. */
function followServer(exercise) {
  const saved = exercise.closest("[data-saved-parts]")?.dataset.savedParts;
  if (!saved || saved === followed.get(exercise)) return;
  followed.set(exercise, saved);
  if (performance.now() - touched.get(exercise) < OWN_WORK_LASTS) return;
  JSON.parse(saved).forEach((value, number) => {
    for (const field of all(`[name="part-${number}"]`, exercise)) {
      if (["radio", "checkbox"].includes(field.type)) field.checked = field.value === value;
      else field.value = value;
    }
  });
}

function paintAll() {
  for (const exercise of all("[data-parts]", document)) {
    followServer(exercise);
    paint(exercise);
  }
}
document.addEventListener("drawn", paintAll, true);
document.addEventListener("htmx:afterSettle", paintAll);
paintAll();
