// The picture password: each tap fills the next place, and the last one signs in.
const form = document.querySelector("[data-pictures]");
const places = [...form.querySelectorAll(".chosen li")];
let chosen = [];

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || chosen.length === places.length) return;
  if (!button.value) chosen.pop();
  else if (!chosen.includes(button)) chosen.push(button);
  places.forEach((place, index) => {
    place.textContent = "";
    if (chosen[index]) place.append(chosen[index].querySelector("img").cloneNode());
  });
  for (const picture of form.querySelectorAll("button[value]")) picture.setAttribute("aria-pressed", chosen.includes(picture));
  if (chosen.length === places.length) {
    form.elements.pictures.value = chosen.map(({ value }) => value).join(" ");
    form.submit();
    setTimeout(() => (chosen = []), 5000); // If the wifi swallowed it, they can try again.
  }
});
