const REPEATS_WITHIN = 60000;
const unheard = new Map(); // For each address, the last request that got no reply.

export function cookie(name) {
  return (document.cookie.match(`(?:^|; )${name}=([^;]*)`) || ["", ""])[1];
}

export const csrfToken = () => cookie("ontdek_csrf");
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Gives the status and the whole body, or throws. On bad wifi a request may hang for minutes, so it gives up.
 * It puts the server's question to the user, and `declined` says that they said no. When the session has ended,
 * it leaves for the sign-in page.
 */
export async function request(url, options = {}, patience = 8000) {
  const reply = await exchange(url, options, patience);
  if (reply.status !== 401 && reply.status !== 409) return reply;
  const { question, confirmed, sign_in: signIn } = jsonIn(reply);
  if (signIn) leaveFor(signIn);
  if (!question) return reply;
  if (!confirm(question)) return { ...reply, declined: true };
  const body = options.body instanceof FormData ? options.body : new URLSearchParams(options.body);
  body.append("confirmed", confirmed);
  return request(url, { ...options, body }, patience);
}

export function jsonIn(reply) {
  try {
    return JSON.parse(reply.text);
  } catch {
    return {};
  }
}

/** Leaves a page whose user is no longer signed in. What they typed is in their drafts. */
export function leaveFor(url) {
  document.body.hidden = true;
  location.replace(url);
}

async function exchange(url, options, patience) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const headers = { Accept: "application/json", "X-CSRFToken": csrfToken(), "Idempotency-Key": keyFor(url, options) };
    const response = await fetch(url, { ...options, headers, signal: abort.signal });
    const reply = { status: response.status, text: await response.text() };
    if (reply.status < 500) unheard.delete(url);
    return reply;
  } finally {
    clearTimeout(timer);
  }
}

/** A request whose reply was lost may have acted. The next try gets the same key, so that it acts once. */
function keyFor(url, { body }) {
  const earlier = unheard.get(url);
  const isRepeat = earlier?.body === String(body) && performance.now() - earlier.at < REPEATS_WITHIN;
  const key = isRepeat ? earlier.key : newKey();
  unheard.set(url, { key, body: String(body), at: performance.now() });
  return key;
}
