// What to do next, and why a command has stopped.
import { lookUp } from '../base/manual.js';
import { at, threats } from '../base/places.js';
import { dodges, effectOf, finds, isHunted, isLegal, nearestFirst } from './facts.js';
import { potions, suffers } from './facts.js';

/** @type {Record<string, string>} */
const STOPS = {
  explored: 'All within reach is explored.',
  damage: 'You stop, for you are hurt.',
  monster: 'You stop for a monster.',
  limit: 'You pause, to see how things stand.',
  lost: 'It is out of sight or reach.',
  condition: 'You stop: a harmful condition has begun.',
  hurt: 'You have lost much HP. Heal, flee or fight on.',
};

/** On a phone the log is out of sight, so these are told over the view. */
const TOLD = /slain|level_up|take|buy|loot|chest|lock|drink|search|find_door|trap|rest|bargain/;

/** @param {State} before @param {State} state */
const newcomers = (before, state) =>
  state.monsters.filter(({ id }) => !before.monsters.some((monster) => monster.id === id));

/** Whether the player must look before another key counts. @param {State} before @param {Reply} reply */
export const isAlarming = (before, { state, events = [] }) =>
  isHunted(before) ||
  isHunted(state) ||
  newcomers(before, state).length > 0 ||
  events.some(({ target, damage }) => target === 0 && damage);

/** @param {State} before @param {Reply} reply */
export function newsOf(before, { state, stopped, events = [] }) {
  if (state.status !== 'playing' || state.floor !== before.floor) return '';
  const old = finds(before);
  const fresh = finds(state).filter((find) => !at(old, find));
  const names = [...new Set([...newcomers(before, state), ...fresh].map(({ name }) => name))];
  const told = events.filter(({ type }) => TOLD.test(type)).slice(-2);
  return (stopped === 'find' || stopped === 'monster') && names.length > 0
    ? `Spotted: ${names.slice(0, 4).join(', ')}.`
    : (STOPS[stopped ?? ''] ?? told.map(({ text }) => text).join(' '));
}

/** Changes once a command that had nothing to do may have some. @param {State} state @param {string} command */
export function ground(state, command) {
  const { floor, map, player } = state;
  if (command === 'fight') return `${state.turn}`;
  const open = map.explored.rows.join('').replace(/[ #]/g, '').length;
  return `${floor} ${command === 'take' ? [finds(state).length, player.keys] : open}`;
}

/** @param {State} state */
export function hasLoot({ items, map, player }) {
  const chests = player.keys > 0 || lookUp(player.features, 'lock_picking') ? /[CL]/ : /C/;
  return items.some(({ price }) => !price) || chests.test(map.explored.rows.join(''));
}

/** @param {State} state */
export const hasStairs = (state) => state.map.explored.rows.join('').includes('>');

/** Words, and the wish that they speak of. The first that applies counts. @param {Known} known @param {Desk} desk */
export function hint(known, { exhausted, events }) {
  const { state, manual } = known;
  const { player, interaction } = state;
  const [foe] = nearestFirst(state).sort((a, b) => Number(b.aware) - Number(a.aware));
  const isOpen = (/** @type {string} */ wish) => exhausted[wish] !== ground(state, wish);
  const can = (/** @type {string} */ wish) => isLegal(state, wish);
  const isLow = player.hp * 3 < player.max_hp;
  const canHeal = potions(known).some(({ heals, item }) => heals && can(`use ${item}`));
  const cure = player.spells
    .map(({ kind }) => `cast ${kind}`)
    .find((wish) => can(wish) && effectOf(known, wish)?.kind === 'heal');
  const canRest = can('rest short') || can('rest long');
  const isThreatened = threats(state).length > 0;
  const [dodge] = dodges(state);
  const piece = state.set_pieces?.[0];
  const reeling = state.monsters.find((monster) => suffers(monster, 'off_balance'));
  const taken = events.findLast(({ type }) => type === 'take' || type === 'buy');
  const gear = lookUp(manual.items, taken?.item_kind ?? '');

  /** @type {[unknown, string, string][]} */
  const hints = [
    [suffers(player, 'stunned'), 'You are stunned, and can only wait.', 'wait'],
    [isThreatened && dodge, 'A heavy blow is coming. Step off its tiles.', dodge],
    [isThreatened, 'No step is safe. Brace, or stop the monster first.', 'wait'],
    [isLow && canHeal && (foe || !canRest), 'You are near death. Drink a potion.', 'choose potion'],
    [isLow && cure, 'You are near death. Heal yourself.', `${cure}`],
    [foe?.aware && !isOpen('fight'), 'No way leads to it. Let it come.', 'hold'],
    [reeling, `${reeling?.name} is off balance. Fight now.`, 'fight'],
    [foe?.aware, `${foe?.name} has noticed you. Fight, or hold.`, 'fight'],
    [player.talent_offer?.length, 'You may learn a talent.', 'open talents'],
    [player.hp * 2 < player.max_hp && canRest, 'Wounds do not heal alone. Rest.', 'choose rest'],
    [foe && isOpen('fight'), `${foe?.name} has not noticed you. Fight it, or go by.`, 'fight'],
    [gear?.slot, `${gear?.name} is in your backpack, not yet worn.`, 'open inventory'],
    [
      interaction?.kind === 'accept' && can('interact'),
      'Accept its terms, or leave it.',
      'interact',
    ],
    [hasLoot(state) && isOpen('take'), 'There is loot to take.', 'take'],
    [isOpen('explore'), 'Explore, until something happens.', 'explore'],
    [
      hasStairs(state) && isOpen('descend'),
      `Descend${piece ? `, or first see the ${piece.name} on the map` : ' to the next floor'}.`,
      'descend',
    ],
    [true, 'No way on is known. Search by the walls, or look at the map.', 'search'],
  ];
  const [, text, wish] = hints.find(([applies]) => applies) ?? hints[0];
  return { text, wish };
}
