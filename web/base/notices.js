// What stands in place of content that is loading, empty, refused or out of reach.
import { ApiError } from './api.js';
import { h, link } from './dom.js';
import { storedKey, storeKey } from './key.js';

/** @param {string} title @param {Child[]} advice What to do. */
export const notice = (title, ...advice) =>
  h('section', { class: 'notice panel' }, h('h1', {}, title), ...advice);

export const loading = () => h('p', { class: 'loading', role: 'status' }, 'Loading…');

/** @param {() => void} retry */
function keyForm(retry) {
  const key = h('input', {
    type: 'password',
    required: true,
    autocomplete: 'off',
    pattern: '\\s*[!-~]+\\s*',
    title: 'A key is one word of plain ASCII.',
  });
  const remember = h('input', { type: 'checkbox' });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    storeKey(key.value.trim(), remember.checked);
    retry();
  };
  return notice(
    storedKey() ? 'That key is not known here' : 'This server needs a key',
    h('p', {}, 'Ask whoever runs it for one. It is sent only to this server.'),
    h(
      'form',
      { onsubmit: submit },
      h('label', {}, 'Key', key),
      h('label', { class: 'check' }, remember, 'Remember it on this device'),
      h('button', { class: 'primary' }, 'Unlock'),
    ),
  );
}

/** @param {ApiError} error @param {() => void} retry */
export function failure(error, retry) {
  if (error.status === 401) return keyForm(retry);
  const again = h('button', { class: 'primary', onclick: retry }, 'Try again');
  if (error.status === 0) {
    const advice = 'Check your connection, and that the server is running. The page keeps trying.';
    return notice('The server cannot be reached', h('p', {}, advice), again);
  }
  const back = link('#/games', 'See all games');
  const title = error.status === 404 ? 'Not found' : 'The server refused';
  return notice(title, h('p', {}, error.message), error.isPassing ? again : back);
}

/** Lets an ApiError through, and throws whatever else. @param {unknown} error */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}
