// Look-ups in a state.
import { lookUp } from '../base/manual.js';
import { at, FACINGS, symbolAt, threats } from '../base/places.js';

/** In quarter turns. */
const SIDES = { left: 3, right: 1, back: 2, forward: 0 };
/** @type {Record<string, string>} */
const FINDS = { '>': 'Stairs', C: 'Chest', L: 'Locked chest', '=': 'Locked door', '~': 'Fountain' };

/** @param {State} state @param {Spot} place */
export const tileAt = (state, { x, y }) => symbolAt(state.map.explored, x, y);

/** @param {State} state @param {string} command */
export const isLegal = (state, command) =>
  state.legal_actions.some((action) => Object.values(action).join(' ') === command);

/** @param {Model} model */
export const mayPlay = ({ isPlaying, isOver, barred }) => isPlaying && !isOver && !barred;

/** The four moves, each with the tile that it leads to. @param {State} state */
export const steps = ({ player: { x, y, facing } }) =>
  Object.entries(SIDES).map(([side, turns]) => {
    const way = (FACINGS.indexOf(facing) + turns) % 4;
    return { wish: `move ${side}`, x: x + [0, 1, 0, -1][way], y: y + [-1, 0, 1, 0][way] };
  });

/** @param {{conditions: {kind: string}[]}} creature @param {string} kind */
export const suffers = (creature, kind) => Boolean(lookUp(creature.conditions, kind));

/** @param {State} state */
export const dodges = (state) =>
  steps(state)
    .filter((step) => isLegal(state, step.wish) && !at(state.map.traps, step))
    .filter((step) => threats(state, step).length === 0 && !suffers(state.player, 'engulfed'))
    .map(({ wish }) => wish);

/** @param {State} state */
export const isHunted = (state) => state.monsters.some(({ aware }) => aware);

/** @param {Monster} monster */
export const distance = ({ ahead, right }) => Math.abs(ahead) + Math.abs(right);

/** @param {State} state */
export const nearestFirst = (state) => state.monsters.toSorted((a, b) => distance(a) - distance(b));

/** The known items, set pieces and tiles worth a visit. @param {State} state */
export function finds({ map: { explored }, items, set_pieces = [] }) {
  const tiles = explored.rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) =>
      FINDS[symbol] ? { name: FINDS[symbol], x: x + explored.x, y: y + explored.y } : [],
    ),
  );
  return [...items, ...set_pieces, ...tiles];
}

/** @param {Known} known @param {string} command A `cast` or a `use`. */
export function effectOf({ state, manual }, command) {
  const [verb, what] = command.split(' ');
  const held = verb === 'use' && state.player.backpack.find(({ item }) => item === Number(what));
  return (held ? lookUp(manual.items, held.kind) : lookUp(manual.spells, what))?.effect;
}

/** One of each sort in the backpack, with its `count`. @param {State} state */
export function stacks({ player: { backpack } }) {
  const sortOf = (/** @type {Item} */ item) => `${item.name} ${item.corrosion}`;
  return backpack.flatMap((item) => {
    const same = backpack.filter((other) => sortOf(other) === sortOf(item));
    return same[0] === item ? { ...item, count: same.length } : [];
  });
}

/** The potions that are drunk, not thrown. Those that heal come first. @param {Known} known */
export const potions = (known) =>
  stacks(known.state)
    .map((stack) => ({ ...stack, effect: effectOf(known, `use ${stack.item}`) }))
    .filter(({ category, effect }) => category === 'potion' && effect?.shape === 'self')
    .map((stack) => ({ ...stack, heals: stack.effect?.kind === 'heal' }))
    .sort((a, b) => Number(b.heals) - Number(a.heals));
