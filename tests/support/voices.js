// Headless Chromium has no voices. This stands in for a phone's, and says a text until the test calls `finish()`.
(languages, online) => {
  window.said = [];
  let current;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  window.finish = () => current.onend();
  window.reachWord = (charIndex) => current.onboundary({ name: "word", charIndex });
  const voices = languages.map((lang) => ({ lang, localService: !online, default: lang.startsWith("en") }));
  const speak = (utterance) => {
    current = utterance;
    said.push({ text: utterance.text, voice: utterance.voice?.lang, rate: utterance.rate });
  };
  const cancel = () => current?.onerror({ error: "interrupted" });
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel } });
}
