// What this tab remembers for the person who is signed in. It never passes to the next person on a shared device.
const PREFIX = "kept:";
const person = document.documentElement.dataset.person || "";
const own = `${PREFIX}${person}:`;
const inMemory = new Map(); // A browser may refuse storage. What is kept then lasts as long as the page.

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const recall = (name) => inMemory.get(name) ?? withStorage((storage) => JSON.parse(storage.getItem(own + name)));

export function keep(name, value) {
  inMemory.set(name, value);
  const text = JSON.stringify(value);
  withStorage((storage) => (text === "{}" ? storage.removeItem(own + name) : storage.setItem(own + name, text)));
}

function drop(isUnwanted) {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX) && isUnwanted(key)) storage.removeItem(key);
  });
}

export const forgetEveryone = () => withStorage((storage) => storage.clear());

// With nobody signed in, a teacher may be on their way back from an ended session, so their things stay.
// Those of a visitor cannot be told from the next visitor's, and survive only a reload.
if (person) drop((key) => !key.startsWith(own));
else if (performance.getEntriesByType("navigation")[0]?.type !== "reload") drop((key) => key.startsWith(own));
