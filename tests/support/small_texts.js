(least) => {
  // The teacher's own buttons and links are read at the laptop.
  const NOT_FOR_THE_CLASS = ".unseen, .stage-bottom, .taps, .controls, .speak, .button.quiet, svg";
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const small = [];
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const text = texts.currentNode.data.trim();
    if (!text || !element.checkVisibility() || element.closest(NOT_FOR_THE_CLASS)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < least * innerHeight - 0.1) small.push(`${size.toFixed(1)} px: ${text.slice(0, 60)}`);
  }
  return small;
}
