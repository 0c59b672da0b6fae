// Decides which turn is wanted, and shows it once its frame has come.
import { createPages, createStory } from './frames.js';
import { findMark } from './survey.js';

export const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const PAGES = { size: 32, kept: 12 };
const LONGEST_STRIDE_SECONDS = 0.25;

/** Following walks through the turns of a long command, and hurries when far behind. @param {Model} model */
const paceOf = ({ motion, speed, lastTurn, wanted }) =>
  motion === 'following' ? Math.max(10, 3 * (lastTurn - wanted)) : speed;

/** @param {Store} store */
export function startPlayback(store) {
  const { model, update, signal } = store;
  const upTo = createPages(store, PAGES);
  const story = createStory(store);
  let isLoading = false;
  let clock = { time: 0, owed: 0 };
  let request = 0;

  async function load() {
    isLoading = true;
    for (let turn = -1; turn !== model().wanted;) {
      const way = model().wanted < model().shown.turn ? -1 : 1;
      turn = model().wanted;
      const [frames, lines] = await Promise.all([upTo(turn), story(turn)]);
      const shown = frames[frames.length - 1];
      update({ shown, lines, ...(turn > model().latest.turn && { latest: shown.state }) });
      const ahead = turn + way * PAGES.size;
      if (turn === model().wanted && ahead >= 0 && ahead <= model().lastTurn) {
        Promise.all([upTo(ahead), story(ahead)]).catch(store.fail);
      }
    }
    isLoading = false;
  }

  /** @param {number} turn @param {Model['motion']} motion */
  function go(turn, motion = 'paused') {
    update({ wanted: Math.max(0, Math.min(turn, model().lastTurn)), motion });
    if (!isLoading) load().catch(store.fail);
  }

  /** The clock waits for a frame that is late. @param {number} time */
  function tick(time) {
    const { wanted, lastTurn, motion, isOver } = model();
    request = 0;
    if (signal.aborted || motion === 'paused') return;
    if (wanted >= lastTurn) return update({ motion: isOver ? 'paused' : 'following' });
    const pace = paceOf(model());
    const most = Math.max(1, pace * LONGEST_STRIDE_SECONDS) + 1;
    const owed = Math.min(clock.owed + ((time - clock.time) / 1000) * pace, most);
    const turns = isLoading ? 0 : Math.floor(owed);
    clock = { time, owed: owed - turns };
    if (turns > 0) go(wanted + turns, motion);
    request = requestAnimationFrame(tick);
  }

  go(model().wanted, model().motion);
  return {
    go,
    step: (/** @type {number} */ turns) => go(model().wanted + turns),
    toEnd: () => go(Infinity, model().isOver ? 'paused' : 'following'),
    /** @param {number} mark @param {number} way */
    seek(mark, way) {
      const turn = findMark(model(), mark, way);
      if (turn >= 0) go(turn);
    },
    toggle() {
      const { motion, wanted, lastTurn, isOver } = model();
      if (motion !== 'paused') go(wanted);
      else go(isOver && wanted === lastTurn ? 0 : wanted, 'running');
    },
    /** @param {number} way */
    hasten: (way) =>
      update({ speed: SPEEDS[SPEEDS.indexOf(model().speed) + way] ?? model().speed }),
    /** Starts the clock if there is anything for it to do. @param {Model} now */
    render({ motion, wanted, lastTurn, isOver }) {
      if (request || motion === 'paused') return;
      if (motion === 'following' && wanted >= lastTurn && !isOver) return;
      clock = { time: performance.now(), owed: 1 };
      request = requestAnimationFrame(tick);
    },
  };
}
