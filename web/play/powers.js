// Spells and features, and the quick slots that hold them.
import { lookUp, nameOf } from '../base/manual.js';
import { effectText, joined } from './lore.js';

export const SLOT_KEYS = [...'1234567'];

/** Spells in the order of their learning, and then features. @param {Known} known @returns {Power[]} */
export function powers({ state: { player }, manual }) {
  const spells = manual.spells
    .filter(({ kind }) => lookUp(player.spells, kind))
    .sort((a, b) => a.learned_at - b.learned_at)
    .map(({ kind, name, level, description, effect }) => {
      const slots = player.spell_slots.filter((slot) => slot.level >= level);
      const left = slots.reduce((sum, slot) => sum + slot.left, 0);
      return {
        wish: `cast ${kind}`,
        name,
        cost: level ? `Level ${level} · ${left} left` : 'Free',
        about: joined(
          description,
          effectText(manual, effect, level ? '' : ' at level 1, and more dice as you rise'),
        ),
      };
    });
  const features = player.features
    .filter(({ passive }) => !passive)
    .map(({ kind, left, max }) => ({
      wish: `feature ${kind}`,
      name: nameOf(manual.features, kind),
      cost: `${left} of ${max} left`,
      about: lookUp(manual.features, kind)?.description ?? '',
    }));
  return [...spells, ...features];
}

/** @param {Power} power */
export const isFeature = ({ wish }) => wish.startsWith('feature');

/** Empty slots fill with spells, or for a hero with none, features. @param {Known} known @param {Desk} desk */
export function quickSlots(known, { slots }) {
  const all = powers(known);
  const spare = all.filter(
    (power) => !slots.includes(power.wish) && isFeature(power) === isFeature(all[0]),
  );
  return SLOT_KEYS.map(
    (_, index) => all.find(({ wish }) => wish === slots[index]) ?? spare.shift(),
  );
}

/** Gives the slots' wishes, with two swapped. @param {Known} known @param {Desk} desk @param {string} order As "3 cast sleep". */
export function assigned(known, desk, order) {
  const [slot, wish] = [SLOT_KEYS.indexOf(order[0]), order.slice(2)];
  const slots = quickSlots(known, desk).map((power) => power?.wish ?? '');
  return slots.map((each, index) => (index === slot ? wish : each === wish ? slots[slot] : each));
}
