// Keeps part of a screen up to date, without disturbing whoever is using it.
import { pause } from '../base/api.js';
import { fill, h } from '../base/dom.js';
import { asApiError } from '../base/notices.js';

const REFRESH_MILLISECONDS = 2500;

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
