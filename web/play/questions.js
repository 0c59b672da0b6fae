// What is asked before a command that may be regretted, and the choices that one key opens.
import { lookUp } from '../base/manual.js';
import { at } from '../base/places.js';
import { counted } from '../base/words.js';
import { effectOf, finds, isHunted, isLegal, potions, steps, tileAt } from './facts.js';
import { appraisal, itemText, terms } from './lore.js';
import { isFeature, powers } from './powers.js';

/** @param {Known} known @param {string} command @returns {Doubt} */
function aboutPlace(known, command) {
  const { state, manual } = known;
  const [verb, x, y] = command.split(' ');
  const isHere = verb === 'interact' && state.interaction?.kind !== 'disarm';
  const near = isHere ? state.interaction : steps(state).find(({ wish }) => wish === command);
  const isFar = y && ['take', 'travel'].includes(verb);
  const place = isFar ? { x: Number(x), y: Number(y) } : isLegal(state, command) && near;
  if (!place) return false;
  const trap = lookUp(manual.traps, at(state.map.traps, place)?.kind ?? '');
  const piece = isHere && at(state.set_pieces, place);
  const ware = verb === 'take' && at(state.items, place);
  if (trap && !(isHere && tileAt(state, place) === '^'))
    return [`Risk the ${trap.name}?`, 'Risk it', trap.description];
  if (piece) return [`Accept the ${piece.name}?`, 'Accept', ...terms(known, piece)];
  if (!ware || !ware.price) return false;
  const purse = `You have ${state.player.gold} gold.`;
  return [`Buy ${ware.name}?`, `Pay ${ware.price} gold`, appraisal(known, ware), purse];
}

/** @param {Known} known @param {string} command @returns {Doubt} */
function aboutWaste(known, command) {
  const { hp, max_hp, features, spell_slots } = known.state.player;
  const lost = max_hp - hp;
  const health = `You have ${hp} of ${max_hp} HP.`;
  if (!isLegal(known.state, command)) return false;
  const { kind, dice } = effectOf(known, command) ?? {};
  if (kind === 'heal' && dice && lost < dice.count + dice.bonus)
    return ['Heal now?', 'Heal anyway', `${health} Healing past that is wasted.`];
  const isLong = command === 'rest long';
  const isSpent = [...features, ...spell_slots].some(({ left, max }) => left < max);
  return (
    command.startsWith('rest') &&
    !isSpent &&
    lost <= (isLong ? max_hp / 4 : 0) && [
      'Rest now?',
      'Rest anyway',
      `${health} The rest costs ${isLong ? 'a ration' : 'a hit die'}.`,
    ]
  );
}

/** @param {Known} known @param {string} command @returns {Doubt} */
function aboutStairs({ state }, command) {
  const names = finds(state).map(({ name }) => name);
  const isThere = state.interaction?.kind === 'descend';
  const canWalk = names.includes('Stairs') && !isHunted(state);
  const left = [...new Set(names)].filter((name) => name !== 'Stairs').join(', ');
  const isLast = state.floor === state.last_floor;
  return (
    (command === 'interact' ? isThere : command === 'descend' && (isThere || canWalk)) && [
      isLast ? 'Go down, and win the game?' : `Go down to floor ${state.floor + 1}?`,
      'Go down',
      'There is no way back up.',
      left && `Still on this floor: ${left}.`,
    ]
  );
}

/** @param {Known} known @param {string} command @returns {Question | undefined} */
export function caution(known, command) {
  const [title, label, ...text] =
    aboutPlace(known, command) || aboutWaste(known, command) || aboutStairs(known, command) || [];
  return title ? { title, text, answers: [{ label, wish: `agree ${command}` }] } : undefined;
}

/** @type {Record<string, (known: Known) => Question>} */
export const CHOICES = {
  potion: (known) => ({
    title: 'Drink which potion?',
    answers: potions(known).map((potion) => ({
      label: `${potion.name} ×${potion.count}`,
      note: itemText(known.manual, potion),
      wish: `use ${potion.item}`,
    })),
  }),
  feature: (known) => ({
    title: 'Use which feature?',
    answers: powers(known)
      .filter(isFeature)
      .map(({ name, cost, about, wish }) => ({ label: `${name} · ${cost}`, note: about, wish })),
  }),
  rest: ({ manual, state: { player } }) => ({
    title: 'Rest for how long?',
    text: [
      `You have ${player.hp} of ${player.max_hp} HP.`,
      manual.actions.find(({ type }) => type === 'rest')?.description ?? '',
    ],
    answers: [
      {
        label: 'Short rest',
        note: `Hit dice left: ${player.hit_dice}`,
        wish: 'rest short',
      },
      {
        label: 'Long rest',
        note: `${counted(player.rations, 'ration')} left`,
        wish: 'rest long',
      },
    ],
  }),
};
