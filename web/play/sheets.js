// The dialogs that tell of something: the hero, a monster, a tile, the keys, or a question.
import { heroFigure, monsterSprite, portrait } from '../art/sprites.js';
import { figures, h, theirs } from '../base/dom.js';
import { lookUp, nameOf } from '../base/manual.js';
import { at, threats } from '../base/places.js';
import { counted, phrase } from '../base/words.js';
import { mapLegend } from '../scene/map.js';
import { distance, isLegal, tileAt } from './facts.js';
import { commandAt } from './input.js';
import { KEYS, REPLAY_KEYS } from './keys.js';
import { glossary, group, row } from './lists.js';
import { appraisal, diceText, intentText, joined, signed, terms } from './lore.js';
import { button, keyCap, p, part } from './table.js';

/** @param {Stroke[]} figure @param {Child} title @param {Child} text */
const lead = (figure, title, text) =>
  part('lead', portrait(figure, 'medium'), p(h('b', {}, title), text));

/** @type {Leaf} */
export function hero({ state, manual }) {
  const { player } = state;
  const calling = lookUp(manual.classes, player.class);
  const title = [theirs(player.name), `, level ${player.level} ${calling?.name}`];
  const saves = new Map(Object.entries(player.saves));
  return [
    lead(heroFigure(player.class), title, calling?.description),
    figures(
      Object.entries(player.abilities).map(([name, { score, modifier }]) => [
        name,
        [`${score} (${signed(modifier)})`, h('small', {}, `Save ${signed(saves.get(name) ?? 0)}`)],
      ]),
    ),
    figures([
      ['HP', `${player.hp}/${player.max_hp}`],
      ['AC', player.ac],
      ['Attack', joined(signed(player.attack_bonus), player.attacks > 1 && `×${player.attacks}`)],
      ['Damage', diceText(player.damage)],
      ['Range', player.range],
      ['XP', [player.xp, player.xp_next && `/${player.xp_next}`]],
      ['Spell attack', signed(player.spell_attack)],
      ['Spell DC', player.spell_dc],
      ['Stealth', signed(player.stealth)],
      ['Perception', signed(player.perception)],
      ['Hit dice', player.hit_dice],
      ['Slain', player.monsters_slain],
    ]),
    glossary('Conditions', manual.conditions, player.conditions),
    glossary('Features', manual.features, player.features),
    p(`Rules ${state.rules} · Seed ${state.seed ?? 'sealed until the end'}`),
  ];
}

/** @type {Leaf} */
export function card({ state, manual }, desk, canPlay) {
  const monster = state.monsters.find(({ id }) => id === desk.card);
  const rule = monster && lookUp(manual.monsters, monster.kind);
  if (!rule) return p('It is no longer in sight.');
  const { intent, champion } = monster;
  const tags = champion ? [champion, ...rule.tags] : rule.tags;
  const sorts = [champion && 'Champion.', rule.boss && 'Boss.', rule.undead && 'Undead.'];
  const attacks = (intent ? [intent.kind] : (rule.intents ?? [])).map((kind) =>
    row(intentText(manual, monster, kind), lookUp(manual.intents, kind)?.description),
  );
  return [
    lead(
      monsterSprite(monster.kind).figure,
      joined(`Tier ${rule.tier}.`, ...sorts),
      rule.description,
    ),
    figures([
      ['Health', phrase(monster.health)],
      ['Aware', monster.aware ? 'Yes' : 'Not yet'],
      ['Distance', counted(distance(monster), 'step')],
      ['Resists', phrase(rule.resists ?? 'nothing')],
    ]),
    group(intent ? 'About to strike' : 'Heavy attacks', attacks),
    glossary('Conditions', manual.conditions, monster.conditions),
    glossary('Tags', manual.tags, tags),
    canPlay && part('answers', button(`aim ${monster.id}`, { class: 'primary' }, 'Aim at it')),
  ];
}

/** What is under the whole map's cursor. @type {Leaf} */
export function tile(known, { cursor }, canPlay) {
  const { state, manual } = known;
  const [monster, item] = [at(state.monsters, cursor), at(state.items, cursor)];
  const [piece, trap] = [at(state.set_pieces, cursor), at(state.map.traps, cursor)];
  const ground = manual.tiles.find(({ symbol }) => symbol === tileAt(state, cursor));
  const words = joined(
    at([state.player], cursor) && 'You are here.',
    monster && `${monster.name}. ${phrase(monster.health)}.`,
    item &&
      `${item.name}${item.price ? `, for ${item.price} gold` : ''}. ${appraisal(known, item)}`,
    piece && joined(`${piece.name}.`, ...terms(known, piece)),
    trap && `${nameOf(manual.traps, trap.kind)}. ${lookUp(manual.traps, trap.kind)?.description}`,
    at(state.map.sensed, cursor) && 'Magic is sensed here.',
    ...threats(state, cursor).map((foe) => `${foe.name} aims here: ${intentText(manual, foe)}.`),
  );
  const go = commandAt(state, cursor);
  return [
    part(
      'tile',
      h('p', { role: 'status' }, words || `${phrase(ground?.name ?? 'unknown')}.`),
      button('find 1', {}, 'Next find', keyCap('Tab')),
      canPlay && button(go, { class: 'primary' }, item ? 'Take it' : 'Go there', keyCap('Enter')),
    ),
    mapLegend(manual),
  ];
}

/** @param {string[]} row */
const keyRow = ([, key, words, other]) =>
  p(h('span', {}, words), h('kbd', {}, key), other && h('kbd', {}, other));

/** @type {Leaf} */
export const help = ({ manual }, _, canPlay) => [
  canPlay &&
    p(
      'Nothing moves until you do, and every turn is saved. The lit button is a fair next move. ',
      'Click a tile to walk there, an item to take it, and a monster to aim, or again for its card.',
    ),
  part(
    'keys',
    Object.entries(canPlay ? KEYS : { Watching: REPLAY_KEYS, Looking: KEYS.Looking }).map(
      ([title, rows]) => h('div', {}, h('h3', {}, title), rows.map(keyRow)),
    ),
  ),
  group(
    'Good to know',
    (manual.topics ?? []).map(({ name, description }) => row(name, description)),
  ),
];

/** @type {Leaf} */
export function question({ state }, { question }) {
  const { text = [], answers = [] } = question ?? {};
  const choices = answers.map(({ label, note, wish }, index) => {
    const key = note ? `${index + 1}` : 'Y';
    const isOff = Boolean(note) && !isLegal(state, wish);
    const marks = { class: note ? 'play-choice' : 'primary', 'aria-disabled': isOff && 'true' };
    return button(
      wish,
      { ...marks, 'data-key': key },
      label,
      keyCap(key),
      note && h('small', {}, note),
    );
  });
  return [
    text.map((line) => line && p(line)),
    part('answers', choices, button('close', { 'data-key': 'N' }, 'Not now', keyCap('Esc'))),
  ];
}
