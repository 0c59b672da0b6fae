// A game's past, read in small pages, of which only the last few used are kept.
import { ApiError, call, route } from '../base/api.js';
import { insist } from './store.js';

const MOST_LINES = 60;
const STORY = { fields: 'events', size: 200, kept: 6 };

/** Gives at least one. @param {Store} store @param {Query} query */
export const readFrames = (store, query) =>
  insist(store, async () => {
    const path = route`games/${store.model().id}/frames`;
    /** @type {{frames: Frame[]}} */
    const { frames } = await call(path, { query, signal: store.signal });
    if (frames.length > 0) return frames;
    throw new ApiError(503, 'storage_unavailable', 'The server has not stored that turn.');
  });

/**
 * Gives a function from a turn to the frames of its page, up to that turn.
 * @param {Store} store @param {{fields?: string, size: number, kept: number}} shape
 */
export function createPages(store, { fields, size, kept }) {
  /** @type {Map<number, {frames: Frame[], reading?: Promise<unknown>}>} */
  const pages = new Map();
  return async (/** @type {number} */ turn) => {
    const first = turn - (turn % size);
    const page = pages.get(first) ?? { frames: [] };
    pages.delete(first);
    pages.set(first, page);
    if (pages.size > kept) pages.delete([...pages.keys()][0]);
    while (first + page.frames.length <= turn) {
      const { length } = page.frames;
      page.reading ??= readFrames(store, { from: first + length, limit: size - length, fields })
        .then((frames) => page.frames.push(...frames))
        .finally(() => delete page.reading);
      await page.reading;
    }
    return page.frames.slice(0, turn - first + 1);
  };
}

/** Gives a function from a turn to the log that leads up to it. @param {Store} store */
export function createStory(store) {
  const upTo = createPages(store, STORY);
  return async (/** @type {number} */ turn) => {
    const before = turn - (turn % STORY.size) - 1;
    const pages = await Promise.all([before < 0 ? [] : upTo(before), upTo(turn)]);
    return pages
      .flat()
      .filter((frame) => frame.note !== null || frame.events.length > 0)
      .slice(-MOST_LINES);
  };
}
