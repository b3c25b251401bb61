// Tells a screen reader what is new in a room: a question, a turn or a result.
const NEWS = "h1, .right-answer, .question-card .question, [data-announce]";

const region = document.getElementById("spoken");
let told = null;

function tell({ target: screen }) {
  const news = [...screen.querySelectorAll(NEWS)].map((part) => part.innerText.trim()).filter(Boolean);
  const now = JSON.stringify([screen.dataset.step, news]);
  if (now === told) return;
  told = now;
  // New elements, since the same words at a new step are news too.
  region.replaceChildren(...news.map((text) => Object.assign(document.createElement("span"), { textContent: `${text} ` })));
}

if (region) document.addEventListener("drawn", tell, true);
