// Terms in words, and mean scores with their intervals on a shared axis.
import { heroFigure, portrait } from '../art/sprites.js';
import { h, svg } from '../base/dom.js';
import { counted, number, phrase } from '../base/words.js';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 2 });

/** @param {number} hours */
function timeOf(hours) {
  if (hours % 24 === 0) return counted(hours / 24, 'day');
  return hours % 1 === 0 ? counted(hours, 'hour') : counted(Math.ceil(hours * 60), 'minute');
}

/** @param {Schemas['Terms']} terms */
export const termsOf = ({ first_floor: first, last_floor: last, hours, ...terms }) =>
  [
    first === last ? `Floor ${first}` : `Floors ${first} to ${last}`,
    `${counted(terms.games_per_class, 'game')} each as ${terms.classes.map(phrase).join(', ')}`,
    `${counted(terms.max_turns, 'turn')} a game`,
    `open for ${timeOf(hours)}`,
    `rules ${terms.rules}`,
  ].join(' · ');

/** A single game has no interval. @param {Score} score */
export const spanOf = ({ score_interval, mean_score }) =>
  score_interval ?? [mean_score, mean_score];

/** Holds zero and every interval, with round numbers as ticks. @param {Score[]} scores @returns {Axis} */
export function axisOf(scores) {
  const ends = [0, 1, ...scores.flatMap(spanOf)];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const power = 10 ** Math.floor(Math.log10(high - low));
  const step = power * ([0.2, 0.5, 1].find((by) => by * power * 5 >= high - low) ?? 2);
  const ticks = [];
  for (let i = Math.ceil(low / step); i * step <= high; i++) ticks.push(i * step || 0);
  return { ticks, place: (score) => `${(100 * (score - low)) / (high - low)}%` };
}

/** @param {Axis} axis @param {string} title */
export const axisRow = ({ ticks, place }, title) =>
  h(
    'div',
    { class: 'score axis' },
    h('span', {}, title),
    svg(
      'svg',
      { 'aria-hidden': 'true' },
      ticks.map((tick) => svg('text', { x: place(tick), y: '75%' }, SHORT.format(tick))),
    ),
    h('span', {}, 'Mean score, 95% interval'),
  );

/** @param {Child} label @param {Score} score @param {Axis} axis */
export function scoreRow(label, score, { ticks, place }) {
  const [low, high] = spanOf(score);
  const interval = score.score_interval ? `${number(low)} to ${number(high)}` : 'no interval';
  const plot = svg(
    'svg',
    { 'aria-hidden': 'true' },
    ticks.map(place).map((x) => svg('line', { x1: x, x2: x, y2: '100%' })),
    svg('line', { class: 'interval', x1: place(low), x2: place(high), y1: '50%', y2: '50%' }),
    svg('circle', { cx: place(score.mean_score), cy: '50%', r: 6 }),
  );
  return h(
    'span',
    { class: 'score' },
    h('span', { class: 'label' }, label),
    plot,
    h(
      'span',
      {},
      h('b', {}, number(score.mean_score)),
      h('small', {}, interval),
      h('small', {}, `Won ${number(score.wins)} of ${number(score.games)}`),
    ),
  );
}

/** @param {Schemas['Result']} result */
export function byClass(result) {
  const axis = axisOf([result, ...Object.values(result.by_class)]);
  /** @param {string} name @param {Score} score */
  const label = (name, { mean_floor }) =>
    h('span', {}, h('b', {}, name), h('small', {}, `Mean floor ${mean_floor.toFixed(1)}`));
  return h(
    'div',
    { class: 'by-class panel figures' },
    axisRow(axis, 'By class'),
    scoreRow(label('All games', result), result, axis),
    Object.entries(result.by_class).map(([kind, score]) =>
      scoreRow([portrait(heroFigure(kind), 'small'), label(phrase(kind), score)], score, axis),
    ),
  );
}
