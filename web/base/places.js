// What is where, in a state.

export const FACINGS = ['north', 'east', 'south', 'west'];

/** @param {Spot} one @param {Spot} other */
export const isAt = (one, other) => one.x === other.x && one.y === other.y;

/** @template {Spot} T @param {T[] | undefined} things @param {Spot} spot */
export const at = (things, spot) => things?.find((thing) => isAt(thing, spot));

/** @param {Schemas['Terrain']} terrain @param {number} x @param {number} y */
export const symbolAt = (terrain, x, y) => terrain.rows[y - terrain.y]?.[x - terrain.x] ?? ' ';

/** The monsters whose intents cover a tile. @param {State} state @param {Spot} spot */
export const threats = (state, spot = state.player) =>
  state.monsters.filter(({ intent }) => at(intent?.tiles, spot));
