// A projector's text shrinks until all of it shows. Only what is still too long then scrolls.
const SMALLEST = 0.35;

export function fit(screen) {
  const part = screen.querySelector("[data-fit]");
  if (!part) return;
  screen.classList.remove("too-long");
  screen.classList.toggle("too-long", !afterAnimations(part, () => shrink(screen, part)));
}

const fits = (part) => part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth;

/** Returns whether the part fits at some size. */
function shrink(screen, part) {
  for (let scale = 1; scale >= SMALLEST; scale -= 0.04) {
    screen.style.setProperty("--fit", scale);
    if (fits(part) && [...part.querySelectorAll(":scope > .passage")].every(fits)) return true;
  }
  return false;
}

/** A moving card sticks out at any size of text, so `measure` sees everything where it will come to rest. */
function afterAnimations(part, measure) {
  const endOf = (animation) => animation.effect.getComputedTiming().endTime;
  const animations = part.getAnimations({ subtree: true }).filter((animation) => endOf(animation) < Infinity);
  const times = animations.map((animation) => animation.currentTime);
  for (const animation of animations) animation.currentTime = endOf(animation);
  const result = measure();
  animations.forEach((animation, index) => (animation.currentTime = times[index]));
  return result;
}
