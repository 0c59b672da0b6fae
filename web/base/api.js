// Requests to the server, whose routes lie one folder above the page, behind any prefix.
import { storedKey } from './key.js';

export const ROOT = new URL('../../', import.meta.url);
const LONGEST_PAUSE = 8000;

export class ApiError extends Error {
  /** @param {number} status 0 if no answer came. @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well work later. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

export const offline = () => new ApiError(0, 'offline', 'The server cannot be reached.');

/** @param {Response} response */
async function errorOf(response) {
  const body = await response.json().catch(() => null);
  const { code = 'unknown', message = `The server answered ${response.status}.` } =
    body?.error ?? {};
  return new ApiError(response.status, code, message);
}

/** Gives a successful response, or throws an ApiError. @param {string} path @param {Ask} ask */
export async function send(path, { method, query = {}, headers, body, signal } = {}) {
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  const key = storedKey();
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...headers, ...(key && { Authorization: `Bearer ${key}` }) },
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    cache: 'no-store',
    signal,
  }).catch(() => {
    signal?.throwIfAborted();
    throw offline();
  });
  if (!response.ok) throw await errorOf(response);
  return response;
}

/**
 * The same, for the JSON of its body. A path has no slash at its start.
 * @template T
 * @param {string} path
 * @param {Ask} ask
 * @returns {Promise<T>}
 */
export async function call(path, ask = {}) {
  const response = await send(path, ask);
  return response.json().catch(() => {
    ask.signal?.throwIfAborted();
    throw offline();
  });
}

/** Makes a path safe whatever its parts hold: route`games/${id}/log`.
 * @param {TemplateStringsArray} fixed @param {string[]} parts */
export const route = (fixed, ...parts) => String.raw(fixed, ...parts.map(encodeURIComponent));

/** Rejects once the signal is aborted. @param {number} milliseconds @param {AbortSignal} signal */
export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort, { once: true });
    setTimeout(() => resolve(signal.removeEventListener('abort', abort)), milliseconds);
  });
}

/** Waits longer after each failure in a row. @param {number} failures @param {AbortSignal} signal */
export const backOff = (failures, signal) =>
  pause(Math.min(250 * 2 ** failures, LONGEST_PAUSE), signal);
