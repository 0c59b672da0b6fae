// Reads the whole game once, a page at a time, and keeps eight bytes of each turn for the timeline.
import { texturesOf } from '../art/textures.js';
import { pause } from '../base/api.js';
import { readFrames } from './frames.js';

export const MARK = { blow: 1, fight: 2, level: 4, note: 8, death: 16 };
const TURNS_BETWEEN_FIGHTS = 8;
const PAUSE_WHEN_CAUGHT_UP = 300;

/** @param {number} turns @returns {Survey} */
export const emptySurvey = (turns) => ({
  length: 0,
  hp: new Uint16Array(turns + 1),
  score: new Uint32Array(turns + 1),
  floor: new Uint8Array(turns + 1),
  marks: new Uint8Array(turns + 1),
});

/** @param {Entry} entry */
const isBlow = ({ type, damage, actor_kind, target_kind }) =>
  ['attack', 'intent', 'dodge'].includes(type) || Boolean(damage && (actor_kind ?? target_kind));

/** @param {Survey} survey @param {Frame} frame */
function marksOf({ marks }, { turn, events, note }) {
  const before = marks.subarray(Math.max(0, turn - TURNS_BETWEEN_FIGHTS), turn);
  const fight = before.some((each) => each & MARK.blow) ? 0 : MARK.fight;
  const has = (/** @type {string} */ type) => events.some((entry) => entry.type === type);
  return (
    (events.some(isBlow) ? MARK.blow | fight : 0) |
    (has('level_up') ? MARK.level : 0) |
    (has('death') ? MARK.death : 0) |
    (note === null ? 0 : MARK.note)
  );
}

/** The log holds every change of HP, in a tenth of the bytes of `player`. @param {number} hp @param {Entry} entry */
const hpAfter = (hp, { target, healed = 0, damage = 0 }) =>
  target === 0 ? Math.max(0, hp + healed - damage) : hp;

/** @param {Store} store */
export async function surveyGame(store) {
  for (;;) {
    const { survey, lastTurn, isOver } = store.model();
    if (survey.length > lastTurn) {
      if (isOver) return;
      await pause(PAUSE_WHEN_CAUGHT_UP, store.signal);
      continue;
    }
    const shape = survey.length ? { limit: 1000, fields: 'events' } : { limit: 1 };
    const frames = await readFrames(store, { from: survey.length, ...shape });
    for (const frame of frames) {
      const { turn, events, state } = frame;
      survey.hp[turn] = turn ? events.reduce(hpAfter, survey.hp[turn - 1]) : state.player.hp;
      survey.score[turn] = state.score;
      survey.floor[turn] = state.floor;
      survey.marks[turn] = marksOf(survey, frame);
      // Drawn now, they will not hold up a jump.
      texturesOf(state.theme);
    }
    store.update({ survey: { ...survey, length: survey.length + frames.length } });
  }
}

/** The nearest turn with a mark, or -1. @param {Model} model @param {number} mark @param {number} way 1 or -1. */
export function findMark({ survey, wanted }, mark, way) {
  for (let turn = wanted + way; turn >= 0 && (way < 0 || turn < survey.length); turn += way) {
    if (survey.marks[turn] & mark) return turn;
  }
  return -1;
}
