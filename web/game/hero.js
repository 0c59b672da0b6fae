// The hero: who they are and how they stand, and what they carry.
import { heroFigure, portrait } from '../art/sprites.js';
import { figures, h, theirs } from '../base/dom.js';
import { nameOf } from '../base/manual.js';
import { redraw } from '../base/redraw.js';
import { number, phrase } from '../base/words.js';
import { stacks } from '../play/facts.js';
import { scroller } from './rows.js';

/** @type {DialogName[]} */
const DIALOGS = ['inventory', 'spells', 'talents', 'sheet', 'map', 'help'];

/** @param {string} name */
function createGauge(name) {
  const text = h('span');
  const element = h('p', { class: `gauge ${name}` }, h('b', {}, name), text);
  /** @param {number} share @param {string} words */
  const show = (share, words) => {
    element.style.setProperty('--share', `${share * 100}%`);
    element.classList.toggle('low', share < 1 / 3);
    redraw(text, words);
  };
  return { element, show };
}

/** @param {Model} first @returns {Panel} */
export function createVitals({ manual, latest }) {
  const [hp, xp] = [createGauge('HP'), createGauge('XP')];
  const rank = h('p', { class: 'dim' });
  const badges = h('p', { class: 'conditions' });
  const { name, class: kind } = latest.player;
  const who = [portrait(heroFigure(kind)), h('h1', {}, theirs(name)), rank];
  return {
    element: h('div', { class: 'game-vitals panel' }, who, hp.element, xp.element, badges),
    render({ shown }) {
      const { player } = shown.state;
      const { xp: earned, xp_level: from, xp_next: to } = player;
      redraw(rank, `Level ${player.level} ${nameOf(manual.classes, kind)}`);
      hp.show(player.hp / player.max_hp, `${player.hp} / ${player.max_hp}`);
      xp.show(to ? (earned - from) / (to - from) : 1, to ? `${earned} / ${to}` : `${earned}`);
      redraw(
        badges,
        player.conditions.map(({ kind, turns }) =>
          h('span', { class: 'badge' }, `${nameOf(manual.conditions, kind)} ${turns}`),
        ),
      );
    },
  };
}

/** @param {Model} model @returns {Record<string, string[][]>} */
function factsOf({ shown: { state }, latest, manual }) {
  const { player } = state;
  const slots = player.spell_slots.map(({ left, max }) => `${left}/${max}`).join(' · ');
  const pack = stacks(state).map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  const { ac: AC, gold, rations, keys, hit_dice } = player;
  const counts = { score: state.score, AC, gold, rations, keys, hit_dice };
  return {
    counts: Object.entries(counts).map(([name, value]) => [phrase(name), number(value)]),
    gear: [
      ...Object.entries(player.equipment).map(([slot, item]) => [
        phrase(slot),
        item?.corrosion ? `${item.name}, corroded −${item.corrosion}` : (item?.name ?? ''),
      ]),
      ['Slots', slots],
      ['Talents', (player.talents ?? []).map((kind) => nameOf(manual.talents, kind)).join(', ')],
      ['Pack', pack.join(', ') || 'Empty'],
      ['Seed', `${latest.seed ?? 'Sealed'}, rules ${state.rules}`],
    ].filter(([, value]) => value),
  };
}

/** @param {(name: DialogName) => void} open @returns {Panel} */
export function createHero(open) {
  const facts = scroller('Gear and supplies');
  const buttons = DIALOGS.map((name) => h('button', { onclick: () => open(name) }, phrase(name)));
  return {
    element: h('div', { class: 'game-hero panel' }, facts, h('div', { class: 'opens' }, buttons)),
    render(model) {
      const lists = Object.entries(factsOf(model));
      redraw(
        facts,
        lists.map(([name, rows]) => figures(rows, name)),
      );
      buttons[2].hidden = !model.manual.talents;
    },
  };
}
