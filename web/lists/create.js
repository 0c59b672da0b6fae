// Makes a game, from a form or from a replay's file.
import { ApiError, call } from '../base/api.js';
import { fill, h, theirs } from '../base/dom.js';
import { asApiError } from '../base/notices.js';

/**
 * Gives a function that makes one game at a time and goes to it, or says why it could not.
 * @param {Visit} visit @param {HTMLElement} trouble @param {(id: string) => string} place
 */
export function creator({ signal, fail }, trouble, place) {
  let isBusy = false;
  /** @param {unknown} body Or a promise of it. @param {Child} excuse */
  return async (body, excuse) => {
    if (isBusy) return;
    isBusy = true;
    fill(trouble);
    try {
      /** @type {Reply} */
      const { id } = await call('games', { body: await body, query: { fields: '' }, signal });
      location.hash = place(id);
    } catch (error) {
      isBusy = false;
      if (signal.aborted || asApiError(error).status === 401) fail(error);
      else fill(trouble, excuse, ' ', asApiError(error).message);
      trouble.scrollIntoView({ block: 'nearest' });
    }
  };
}

/** The text goes on as it is, so that no seed is rounded. @param {File} file @param {number} most */
async function readReplay(file, most) {
  const refusal = (/** @type {string} */ why) => new ApiError(400, 'invalid_replay', why);
  if (file.size > most) throw refusal(`It is too large: the limit is ${most / 2 ** 20} MiB.`);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = bytes[0] === 0xff ? 'utf-16' : 'utf-8';
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (JSON.parse(text).actions) return new Blob([text]);
  } catch {
    throw refusal('It is not JSON in UTF-8, as a replay is.');
  }
  throw refusal('It is not a replay: it has no "actions".');
}

/** A button that opens a replay. Dropping one on the page does too.
 * @param {Visit} visit @param {HTMLElement} trouble @param {Manual} manual */
export function replayButton(visit, trouble, { limits }) {
  const create = creator(visit, trouble, (id) => `#/games/${id}?turn=0`);
  const open = (/** @type {File | undefined} */ file) =>
    file &&
    create(readReplay(file, limits.large_body_bytes), [theirs(file.name), ' did not open.']);
  const input = h('input', { type: 'file', hidden: true });
  input.onchange = () => (open(input.files?.[0]), (input.value = ''));
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    visit.root.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    addEventListener(type, drag, { signal: visit.signal });
  }
  const title = 'Or drop its file on this page';
  return [h('button', { title, onclick: () => input.click() }, 'Open a replay'), input];
}
