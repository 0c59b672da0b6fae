// Reads the tiles of a state, by the names that the manual gives them.

/** @param {Schemas['Terrain']} terrain @param {number} x @param {number} y */
const symbolAt = (terrain, x, y) => terrain.rows[y - terrain.y]?.[x - terrain.x] ?? ' ';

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

/** @typedef {ReturnType<typeof terrainOf>} Terrain */

/** The monsters whose intents cover the hero. @param {State} state */
export const threatsTo = ({ monsters, player }) =>
  monsters.filter(({ intent }) =>
    intent?.tiles.some(({ x, y }) => x === player.x && y === player.y),
  );
