// Shows only the options that the chosen format has, and ticks a whole set of categories at once.
const form = document.getElementById("quiz-form");
const ticks = [...form.querySelectorAll("[name=categories]")];
const sets = [...form.querySelectorAll("[data-set]")];
const value = (name) => form.elements[name]?.value;
const isIn = (tick, set) => (set === "all" ? tick.dataset.in !== "language" : tick.dataset.in === set);
let choseCategories = false;

function traits() {
  const format = value("format");
  const devices = { teams: value("devices"), pub: value("pub_devices"), no_phones: "none" }[format] ?? "alone";
  return [
    format,
    devices === "alone" && "no-teams",
    devices === "none" && "paper",
    ["alone", "each"].includes(devices) && "own-answers",
    (value("saved_quiz") || "hasQuestions" in form.dataset) && "saved",
  ];
}

function tickSet(set) {
  for (const tick of ticks) tick.checked = isIn(tick, set);
}

function refresh() {
  const has = (words) => words.split(" ").some((word) => traits().includes(word));
  for (const part of form.querySelectorAll("[data-only], [data-not]")) {
    const { only, not } = part.dataset;
    part.hidden = Boolean((only && !has(only)) || (not && has(not)));
  }
  const fits = (button) => ticks.every((tick) => tick.checked === isIn(tick, button.dataset.set));
  const pressed = sets.find(fits) ?? sets.at(-1);
  for (const button of sets) button.setAttribute("aria-pressed", button === pressed);

  const size = document.getElementById("pub-size");
  const rounds = ticks.filter((tick) => tick.checked).length * value("rounds_per_category");
  size.textContent = size.dataset.text.replace("ROUNDS", rounds).replace("QUESTIONS", rounds * value("round_length"));
}

form.addEventListener("click", ({ target }) => {
  const set = target.closest("[data-set]")?.dataset.set;
  if (!set) return;
  choseCategories = true;
  tickSet(set);
  if (set === "none") form.querySelector("details").open = true;
  refresh();
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "categories") choseCategories = true;
  // A round for every category would take two lessons.
  if (target.name === "format" && !choseCategories && ticks.length) {
    tickSet(target.value === "pub" ? ticks[0].dataset.in : "all");
  }
  refresh();
});

// The browser cannot point at a wrong value in a field that is folded away.
form.addEventListener("invalid", () => (form.querySelector("details").open = true), true);

choseCategories = ticks.some((tick) => tick.checked !== isIn(tick, "all"));
refresh();
