// Takes the replies to the viewer's own actions.
import { createStory, MOST_LINES } from './frames.js';

/** @param {Entry[]} events @returns {Line[]} */
const linesOf = (events) =>
  [...new Set(events.map(({ turn }) => turn))].map((turn) => ({
    turn,
    action: null,
    note: null,
    events: events.filter((entry) => entry.turn === turn),
  }));

/** @param {Store} store @returns {Host['accept']} */
export function createAccept(store) {
  const { model, update } = store;
  const story = createStory(store);
  let isReading = false;

  async function readLog() {
    isReading = true;
    for (let turn = -1; turn !== model().lastTurn;) {
      turn = model().lastTurn;
      update({ lines: await story(turn) });
    }
    isReading = false;
  }

  if (model().isPlaying) readLog().catch(store.fail);
  return ({ state, events = [] }) => {
    const { latest, lines, target } = model();
    const { turn } = state;
    const told = (latest.log.at(-1)?.seq ?? -1) + events.length;
    update({
      latest: state,
      shown: { turn, action: null, note: null, events, state },
      lines: [...lines, ...linesOf(events.filter((entry) => entry.turn > latest.turn))].slice(
        -MOST_LINES,
      ),
      lastTurn: turn,
      wanted: turn,
      isOver: state.status !== 'playing',
      target: state.monsters.some(({ id }) => id === target) ? target : null,
    });
    // Another client has played meanwhile.
    if (told !== (state.log.at(-1)?.seq ?? -1) && !isReading) readLog().catch(store.fail);
  };
}
