// Sends one command, so that it is played once however often its answer is lost.
import { backOff, call } from '../base/api.js';
import { asApiError } from '../base/notices.js';

/**
 * As a batch of one step, whose refusal is no failure of HTTP.
 * @param {Host} host @param {string} command @param {number} turn @param {() => void} onLost
 * @returns {Promise<Answer>}
 */
export async function sendCommand(host, command, turn, onLost) {
  const { id, manual } = host.model();
  const body = { steps: [{ game: id, action: { command, if_turn: turn } }] };
  for (let failures = 0; ; failures++) {
    try {
      const signal = AbortSignal.any([host.signal, AbortSignal.timeout(15_000)]);
      /** @type {{results: Answer[]}} */
      const { results } = await call('batch', { body, signal });
      const rule = manual.errors.find(({ code }) => code === results[0].error?.code);
      if (rule?.status !== 503) return results[0];
    } catch (thrown) {
      if (!(thrown instanceof DOMException && thrown.name === 'TimeoutError')) {
        const error = asApiError(thrown);
        if (error.status === 403 || error.status === 429) return { error };
        if (!error.isPassing) throw error;
      }
    }
    onLost();
    await backOff(failures, host.signal);
  }
}
