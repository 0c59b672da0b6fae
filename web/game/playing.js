// Takes the replies to the viewer's own actions. The log is read as a watcher's is, so it has what
// another client played meanwhile.
import { createStory } from './frames.js';

/** @param {Store} store @returns {Host['accept']} */
export function createAccept(store) {
  const { model, update } = store;
  const story = createStory(store);
  const readLog = (/** @type {number} */ turn) =>
    story(turn).then((lines) => turn === model().lastTurn && update({ lines }), store.fail);
  if (model().isPlaying) readLog(model().lastTurn);
  return ({ state, events = [] }) => {
    const { turn } = state;
    update({
      latest: state,
      shown: { turn, action: null, note: null, events, state },
      lastTurn: turn,
      isOver: state.status !== 'playing',
      target: state.monsters.find(({ id }) => id === model().target)?.id ?? null,
    });
    readLog(turn);
  };
}
