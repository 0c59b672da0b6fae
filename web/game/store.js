// The screen's one state value, and requests that outlast a lost connection.
import { ApiError, backOff } from '../base/api.js';
import { asApiError } from '../base/notices.js';

/** @param {Visit} visit @param {Model} model @param {(model: Model) => void} render @returns {Store} */
export function createStore({ signal, fail }, model, render) {
  let request = 0;
  const redraw = () => ((request = 0), signal.aborted || render(model));
  const gone = new ApiError(404, 'game_not_found', 'This game has been deleted, or has expired.');
  return {
    signal,
    model: () => model,
    update(patch) {
      model = { ...model, ...patch };
      request ||= requestAnimationFrame(redraw);
    },
    fail: (error) => fail(error instanceof ApiError && error.code === gone.code ? gone : error),
  };
}

/**
 * Tries until it works, or fails for good.
 * @template T
 * @param {Store} store
 * @param {(connected: () => void) => Promise<T>} attempt A long one says when it has got through.
 */
export async function insist({ signal, model, update }, attempt) {
  let failures = 0;
  const connected = () => {
    if (model().trouble && failures > 0) update({ trouble: '' });
    failures = 0;
  };
  for (;;) {
    try {
      const result = await attempt(connected);
      connected();
      return result;
    } catch (error) {
      if (!asApiError(error).isPassing) throw error;
      update({ trouble: asApiError(error).message });
      await backOff(failures++, signal);
    }
  }
}
