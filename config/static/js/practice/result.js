// Answers that still waited when the result opened are too late. Once the server has heard them, the result says so.
import { news, waiting } from "./outbox.js";

const { round } = document.querySelector("[data-round]").dataset;

if (waiting().some(({ url }) => url.startsWith(round))) news.addEventListener("sent", () => location.replace(round));
