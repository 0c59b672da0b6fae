// The dialogs of a game's screen.

/** @param {PlayHost} host */
export function attachDialogs(host) {
  return {
    render: (/** @type {PlayModel} */ model) => void [host, model],
    open: (/** @type {DialogName} */ name) => void name,
    openCard: (/** @type {number} */ id) => void id,
  };
}
