// Playing a game.

/** @param {PlayHost} host */
export function attachPlay(host) {
  return { render: (/** @type {PlayModel} */ model) => void [host, model] };
}
