// Reads parts of the page one after another, and marks the part and the word that it is at.
import { say } from "./voices.js";

let now = null;
let heard = null;

const textOf = (element) => element.dataset.say ?? element.alt ?? element.textContent;
export const buttonInUse = () => now?.button;
/** The last part for which the device listed a voice. */
export const lastHeard = () => heard;

export async function read(elements, button, slow) {
  stop();
  const parts = elements
    .map((element) => ({ ...element.dataset, element, text: textOf(element), language: element.lang }))
    .filter((part) => part.text.trim());
  const mine = (now = { button, parts, abort: new AbortController() });
  const { signal } = mine.abort;
  try {
    for (const part of parts) {
      mine.part = part;
      mark();
      await say(part, { slow, signal, onWord: (at) => markWord(part, at), onListedVoice: () => noteHeard(part) });
      if (signal.aborted) return;
    }
  } catch (failure) {
    if (!signal.aborted) throw failure;
  } finally {
    if (now === mine) stop();
  }
}

function noteHeard(part) {
  heard = part;
  document.getElementById("sounds-wrong").hidden = false;
}

export function stop() {
  now?.abort.abort();
  now = null;
  mark();
}

/** After a push, which wipes the marks, and may put the same text in new elements or new text in the same. */
export function carryOn() {
  const find = (part) => (part.element = document.querySelector(`[data-seal="${part.seal}"]`));
  const stays = (part) => (part.element.isConnected && part.element.dataset.seal === part.seal) || find(part);
  if (now?.parts.every(stays)) mark();
  else stop();
}

function mark() {
  for (const marked of document.querySelectorAll(".being-read, .speaking")) {
    marked.classList.remove("being-read", "speaking");
  }
  CSS.highlights?.delete("being-read");
  now?.part?.element.classList.add("being-read");
  now?.button?.classList.add("speaking");
}

function markWord({ element, text }, at) {
  if (!CSS.highlights || text !== element.textContent) return;
  const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode() && at >= nodes.currentNode.length) at -= nodes.currentNode.length;
  const node = nodes.currentNode;
  const word = node.data?.slice(at).match(/^\S+/);
  if (!word) return;
  const range = new Range();
  range.setStart(node, at);
  range.setEnd(node, at + word[0].length);
  CSS.highlights.set("being-read", new Highlight(range));
}
