// Says one text in its own language: with a voice of the device, or else with the server's.
import { csrfToken } from "../http.js";
import { sheet } from "./sheet.js";

const RATE = 0.95;
const SLOW_RATE = 0.6;
const SLOW_RECORDING = 0.75;
const GAP_LASTS = 800;
const STRETCH = /_{2,}|(?:(?!__).)+/gs; // A gap, or the text up to the next.
const VOICES_ARRIVE_WITHIN = 1000;
const PATIENCE = 15000;
const SERVER_VOICE = "server-voice:";
// Up to the end of a sentence, or else to a comma or a space, within what a slow voice says in 14 seconds.
const PIECE = /\S.{0,99}?[.!?؟።](?=\s+[^\s\d\p{Ll}])|\S.{0,99}$|\S.{30,99}[,;:،](?=\s)|\S.{0,99}(?=\s)|\S+/gsu;

export class NoVoice extends Error {}
/** A browser keeps silent until its user has touched the page. */
export class NeedsATap extends Error {}

const synthesis = window.speechSynthesis;
const chosen = new Map(); // For each language, whether the server speaks it.
let voicesKnown, audio;
let utterance; // Chrome drops the events of an utterance that nothing refers to.

/** Called in a tap, as some browsers allow sound only if it was prepared in one. */
export function wake() {
  // After a lock or a call, Safari's state is "interrupted". During the call it refuses.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** Chrome on Android lists languages that are not installed, and reads them in English. Only a listener can tell. */
export function chooseVoice(language, fromServer) {
  chosen.set(language, fromServer);
  try {
    if (fromServer) localStorage.setItem(SERVER_VOICE + language, "true");
    else localStorage.removeItem(SERVER_VOICE + language);
  } catch {
    // Storage is switched off, so the choice lasts as long as the page.
  }
}

export function prefersServer(language) {
  try {
    return chosen.get(language) ?? localStorage.getItem(SERVER_VOICE + language) === "true";
  } catch {
    return false;
  }
}

export async function say(part, how) {
  if (part.recording) return withRecording(part, how);
  if (part.soundId) return withServer(part, how);
  // Not awaited when the voices are there: Safari speaks only in the tap itself.
  if (synthesis && !synthesis.getVoices().length) await (voicesKnown ||= waitForVoices());
  if (how.signal.aborted) return;
  const voice = voiceFor(part.language);
  if (voice) how.onListedVoice();
  if (voice && prefersServer(part.language)) {
    try {
      return await withServer(part, how);
    } catch (failure) {
      if (!(failure instanceof NoVoice)) throw failure;
    }
  }
  if (!voice || !(await withDevice(part, voice, how))) await withServer(part, how);
}

function waitForVoices() {
  return new Promise((resolve) => {
    synthesis.addEventListener?.("voiceschanged", resolve);
    setTimeout(resolve, VOICES_ARRIVE_WITHIN);
  });
}

function voiceFor(language) {
  const tag = (voice) => voice.lang.toLowerCase().split(/[-_]/);
  // The Netherlands before Belgium, then one that works on bad wifi.
  const merit = (voice) => 4 * (tag(voice)[1] === language) + 2 * voice.localService + voice.default;
  const fitting = (synthesis?.getVoices() || []).filter((voice) => tag(voice)[0] === language);
  return fitting.sort((first, second) => merit(second) - merit(first))[0];
}

/** False if the voice is listed but does not work, as when it needs a download. */
async function withDevice({ text }, voice, how) {
  for (const { 0: stretch, index: start } of text.matchAll(STRETCH)) {
    if (stretch.startsWith("__")) await new Promise((resolve) => setTimeout(resolve, GAP_LASTS));
    else {
      // Chrome's online voices fall silent after 14 seconds.
      const pieces = voice.localService ? [{ 0: stretch, index: 0 }] : stretch.matchAll(PIECE);
      for (const { 0: piece, index } of pieces) {
        if (how.signal.aborted) return true;
        if (!/[\p{L}\p{N}]/u.test(piece) && piece !== text) continue; // A full stop alone would be named.
        if (!(await utter(piece, voice, { ...how, onWord: (at) => how.onWord(start + index + at) }))) return false;
      }
    }
  }
  return true;
}

function withRecording({ recording }, { slow, signal }) {
  return new Promise((resolve, reject) => {
    const player = Object.assign(new Audio(recording), { playbackRate: slow ? SLOW_RECORDING : 1, onended: resolve, onerror: reject });
    signal.addEventListener("abort", () => resolve(player.pause()));
    player.play().catch((error) => reject(error.name === "NotAllowedError" ? new NeedsATap() : error));
  });
}

function utter(text, voice, { slow, signal, onWord }) {
  return new Promise((resolve, reject) => {
    utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate: slow ? SLOW_RATE : RATE });
    utterance.onboundary = ({ name, charIndex }) => name === "word" && onWord(charIndex);
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => (error === "not-allowed" ? reject(new NeedsATap()) : resolve(signal.aborted));
    signal.addEventListener("abort", () => {
      synthesis.cancel();
      resolve(true);
    });
    synthesis.speak(utterance);
  });
}

async function withServer({ text, language, seal, soundId }, { slow, signal }) {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // Or an iPhone's silent switch mutes it.
  audio ||= new (window.AudioContext || window.webkitAudioContext)();
  wake();
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  signal.addEventListener("abort", () => abort.abort());
  const body = new URLSearchParams({ ...(soundId ? { id: soundId } : { text, seal }), language, ...(slow && { slow }) });
  const headers = { "X-CSRFToken": csrfToken() };
  const response = await fetch(sheet.dataset.speech, { method: "POST", body, headers, signal: abort.signal });
  if (response.status === 404) throw new NoVoice();
  if (!response.ok) throw new Error(await response.text());
  const sound = await response.arrayBuffer();
  clearTimeout(timer);
  const buffer = await new Promise((resolve, reject) => audio.decodeAudioData(sound, resolve, reject));
  if (signal.aborted) return;
  if (audio.state !== "running") throw new NeedsATap();
  const source = Object.assign(audio.createBufferSource(), { buffer });
  source.connect(audio.destination);
  source.start();
  signal.addEventListener("abort", () => source.stop());
  await new Promise((resolve) => (source.onended = resolve));
}
