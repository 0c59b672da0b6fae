// The manual's numbers in words.
import { lookUp, nameOf } from '../base/manual.js';
import { counted } from '../base/words.js';

/** @param {number} value */
export const signed = (value) => (value < 0 ? `${value}` : `+${value}`);

/** @param {Schemas['Dice']} dice */
export const diceText = ({ count, sides, bonus }) =>
  count > 0 ? `${count}d${sides}${bonus ? signed(bonus) : ''}` : `${bonus}`;

/** Leaves out whatever is not text. @param {unknown[]} parts */
export const joined = (...parts) =>
  parts.filter((part) => part && typeof part === 'string').join(' ');

/** @param {Manual} manual @param {Schemas['Effect']} effect @param {string} when */
export function effectText(manual, effect, when = '') {
  const { dice, range, rays = 1, condition, turns, delivery } = effect;
  const amount = dice && joined(diceText(dice), effect.adds_modifier && '+ your casting modifier');
  /** @type {Record<string, string>} */
  const reaches = {
    single: `Range ${range}.`,
    burst: `Range ${range}, radius ${effect.radius}.`,
    cone: `A cone ${range} deep.`,
    line: `Straight ahead, up to ${range}.`,
    around: `All round you, up to ${range}.`,
  };
  return joined(
    rays > 1 && `${rays} rays, each`,
    amount &&
      (effect.kind === 'heal'
        ? `Heals ${amount}.`
        : `${amount} ${effect.damage_type} damage${when}.`),
    reaches[effect.shape],
    delivery === 'attack' && 'Rolls to hit.',
    effect.save &&
      `${effect.save.toUpperCase()} save ${delivery === 'save_halves' ? 'halves' : 'stops'} it.`,
    condition && turns && `${nameOf(manual.conditions, condition)} for ${counted(turns, 'turn')}.`,
  );
}

/** @param {Manual} manual @param {Item} item */
function itemNumbers(manual, item) {
  const rule = lookUp(manual.items, item.kind);
  if (!rule) return '';
  const { damage, extra_damage, range = 1, base_ac, max_dex } = rule;
  // The description of a ring or an amulet gives its perks already.
  const perks = /ring|amulet/.test(rule.category) ? [] : Object.entries(rule.perks ?? {});
  return joined(
    rule.effect && effectText(manual, rule.effect),
    damage && `${diceText(damage)} damage.`,
    extra_damage && `${diceText(extra_damage)} more as ${rule.extra_damage_type}.`,
    range > 1 && `Range ${range}.`,
    rule.finesse && 'Finesse.',
    rule.two_handed && 'Two-handed.',
    base_ac && `AC ${base_ac}${max_dex ? ` + DEX, at most ${max_dex}` : ''}.`,
    ...perks.map(
      ([name, value]) =>
        typeof value === 'number' &&
        `${signed(value)} ${name === 'ac' ? 'AC' : name.replace('_', ' ')}.`,
    ),
    item.bonus && `Enchanted: ${signed(item.bonus)}.`,
    item.corrosion && `Corroded: -${item.corrosion}.`,
  );
}

/** @param {Manual} manual @param {Item} item */
export function itemText(manual, item) {
  const rule = lookUp(manual.items, item.kind);
  const { description } = lookUp(manual.spells, rule?.spell ?? '') ?? rule ?? {};
  return joined(description, itemNumbers(manual, item));
}

/** What an item would take the place of. @param {Known} known @param {Item} item */
export function comparison({ state: { player }, manual }, item) {
  const { slot, trainings = [] } = lookUp(manual.items, item.kind) ?? {};
  if (!slot) return '';
  const own = lookUp(manual.classes, player.class)?.trainings;
  const worn = player.equipment[slot];
  return joined(
    trainings.length > 0 &&
      !trainings.some((training) => own?.includes(training)) &&
      'Your class is not trained in it.',
    worn
      ? `Gives up ${worn.name}: ${itemNumbers(manual, worn) || itemText(manual, worn)}`
      : `Your ${slot} slot is empty.`,
  );
}

/** @param {Known} known @param {Item} item */
export const appraisal = (known, item) =>
  joined(itemText(known.manual, item), comparison(known, item));

/** @param {Known} known @param {Schemas['SetPiece']} piece */
export const terms = (known, { risk, prize, item }) => [
  `Risk: ${risk}`,
  joined(`Prize: ${prize}`, item && appraisal(known, item)),
];

/** @param {Manual} manual @param {Monster} monster */
export function intentText(manual, { kind, intent }, attack = intent?.kind ?? '') {
  const rule = lookUp(manual.intents, attack);
  if (!rule) return 'Attack';
  const count = rule.damage.count * (lookUp(manual.monsters, kind)?.tier ?? 1);
  const condition = rule.condition ? `, ${nameOf(manual.conditions, rule.condition)}` : '';
  return `${rule.name}, ${diceText({ ...rule.damage, count })} damage${condition}`;
}

/** "" under rules that lack it. @param {Manual} manual @param {string} name */
export const topic = (manual, name) =>
  manual.topics?.find((each) => each.name === name)?.description ?? '';
