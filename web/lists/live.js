// Keeps part of a screen up to date, without disturbing whoever is using it.
import { pause } from '../base/api.js';
import { fill, h } from '../base/dom.js';
import { asApiError } from '../base/notices.js';

const REFRESH_MILLISECONDS = 2500;

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element
    ? node.tagName + [...node.attributes].flatMap((a) => (a.name === 'open' ? [] : a.value))
    : '';

/** @param {Node} old @param {Node} fresh */
function patch(old, fresh) {
  if (old instanceof Text) old.data = fresh.nodeValue ?? '';
  const wanted = [...fresh.childNodes];
  const keys = wanted.map(keyOf);
  for (const child of [...old.childNodes]) if (!keys.includes(keyOf(child))) child.remove();
  wanted.forEach((node, index) => {
    const there = old.childNodes[index];
    if (!there || keyOf(there) !== keys[index]) old.insertBefore(node, there ?? null);
    else if (!there.isEqualNode(node)) patch(there, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** As `fill`, but an element whose attributes are the same stays, and so keeps the focus.
 * @param {HTMLElement} box @param {Child[]} children */
export function redraw(box, ...children) {
  const hasFocus = () => box.contains(document.activeElement);
  const hadFocus = hasFocus();
  patch(box, h('div', {}, children));
  if (!hadFocus || hasFocus()) return;
  box.tabIndex = -1;
  box.focus({ preventScroll: true });
}

/**
 * Calls `refresh` until it gives false, resting while the tab is hidden.
 * @param {() => Promise<boolean>} refresh
 * @param {HTMLElement} status Says when the server is out of reach.
 * @param {AbortSignal} signal
 */
export async function keepFresh(refresh, status, signal, isFresh = true) {
  if (isFresh) await pause(REFRESH_MILLISECONDS, signal);
  for (let failures = 0; ;) {
    let trouble = '';
    try {
      if (!document.hidden && !(await refresh())) return fill(status);
      failures = 0;
    } catch (thrown) {
      const error = asApiError(thrown);
      if (!error.isPassing) throw error;
      trouble = `${error.message} This may be out of date, and the page keeps trying.`;
      failures++;
    }
    if (status.textContent !== trouble) fill(status, trouble);
    await pause(REFRESH_MILLISECONDS * Math.min(failures || 1, 4), signal);
  }
}

/** A line for what went wrong, unseen while it is empty. */
export const troubleLine = () => h('p', { class: 'trouble', role: 'alert' });
