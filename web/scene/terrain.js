// Reads the tiles of a state, by the names that the manual gives them.
import { symbolAt } from '../base/places.js';

/** @param {Sight} sight */
export function terrainOf({ state, manual }) {
  const names = new Map(manual.tiles.map(({ symbol, name }) => [symbol, name]));
  const { explored, visible } = state.map;
  const { x, y, rows } = explored;
  return {
    known: { x, y, width: rows[0].length, height: rows.length },
    /** @param {number} x @param {number} y */
    nameAt: (x, y) => names.get(symbolAt(explored, x, y)) ?? 'floor',
    /** @param {number} x @param {number} y */
    isInSight: (x, y) => symbolAt(visible, x, y) !== ' ',
    threatened: state.monsters.flatMap(({ intent }) => intent?.tiles ?? []),
  };
}
