// The chart that scrubs, the buttons under it, and their keys.
import { fill, h, svg } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { number, phrase } from '../base/words.js';
import { drawChart } from './chart.js';
import { SPEEDS } from './playback.js';
import { findMark, MARK } from './survey.js';

const ICONS = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z',
  on: 'M6 2L4.5 3.5 9 8l-4.5 4.5L6 14l6-6z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};
const LEGEND = {
  hp: '━ HP',
  score: '╍ Score',
  level: '▲ Level',
  blow: '▀ Fights',
  note: '▄ Notes',
};

/** A click leaves the focus where it was, so that Space goes on meaning play and pause.
 * @param {string} label @param {string} key @param {string} icon @param {() => void} onclick */
function tool(label, key, icon, onclick) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const sign = svg(
    'svg',
    { viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    svg('path', { d: icon }),
  );
  return h(
    'button',
    { 'aria-label': label, title: `${label} (${key})`, onclick, onmousedown },
    sign,
  );
}

/** @param {Store} store @param {Playback} playback */
function listenForKeys({ signal }, { toggle, step, go, toEnd, hasten, seek }) {
  /** @type {Record<string, (way: number) => void>} */
  const keys = {
    ' ': toggle,
    arrowright: () => step(1),
    arrowleft: () => step(-1),
    arrowup: () => step(100),
    arrowdown: () => step(-100),
    home: () => go(0),
    end: toEnd,
    '+': () => hasten(1),
    '=': () => hasten(1),
    '-': () => hasten(-1),
    f: (way) => seek(MARK.fight, way),
    n: (way) => seek(MARK.note, way),
  };
  const press = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    if (!keys[key] || event.ctrlKey || event.metaKey || event.altKey) return;
    const isFocusOn = (/** @type {string} */ kinds) => document.activeElement?.closest(kinds);
    if (document.querySelector('dialog[open]') || (key === ' ' && isFocusOn('button, select')))
      return;
    if (/up|down|home|end/.test(key) && isFocusOn('select, .game-scroll')) return;
    event.preventDefault();
    keys[key](event.shiftKey ? -1 : 1);
  };
  addEventListener('keydown', press, { signal });
}

/** @param {Playback} playback @param {'fight' | 'note'} name @returns {Panel} */
function createSeeker({ seek }, name) {
  const key = name[0].toUpperCase();
  const back = tool(`Previous ${name}`, `Shift+${key}`, ICONS.back, () => seek(MARK[name], -1));
  const on = tool(`Next ${name}`, key, ICONS.on, () => seek(MARK[name], 1));
  return {
    element: h('div', { class: 'tools' }, back, `${phrase(name)}s`, on),
    render(model) {
      back.ariaDisabled = String(findMark(model, MARK[name], -1) < 0);
      on.ariaDisabled = String(findMark(model, MARK[name], 1) < 0);
    },
  };
}

/** @param {Store} store @param {Playback} playback @returns {Panel} */
function createTransport({ update }, { go, step, toggle, toEnd }) {
  const play = tool('Play', 'Space', ICONS.play, toggle);
  const options = SPEEDS.map((value) => h('option', { value }, `${value}/s`));
  const speed = h('select', { 'aria-label': 'Turns a second', title: 'Speed (+, -)' }, options);
  speed.onchange = () => update({ speed: Number(speed.value) });
  play.className = 'primary';
  return {
    element: h(
      'div',
      { class: 'tools transport' },
      tool('First turn', 'Home', ICONS.first, () => go(0)),
      tool('One turn back', '←', ICONS.back, () => step(-1)),
      play,
      tool('One turn on', '→', ICONS.on, () => step(1)),
      tool('Last turn', 'End', ICONS.last, toEnd),
      speed,
    ),
    render(model) {
      const isPaused = model.motion === 'paused';
      play.ariaLabel = isPaused ? 'Play' : 'Pause';
      play.title = `${play.ariaLabel} (Space)`;
      play.querySelector('path')?.setAttribute('d', isPaused ? ICONS.play : ICONS.pause);
      if (speed.value !== String(model.speed)) speed.value = String(model.speed);
    },
  };
}

/** @param {Store} store @param {Playback} playback @returns {Panel} */
export function createTimeline(store, playback) {
  const chart = svg('svg', { 'aria-hidden': 'true' });
  const slider = h('input', { type: 'range', 'aria-label': 'Turn' });
  slider.oninput = () => playback.go(slider.valueAsNumber);
  const place = h('p', { class: 'place' });
  const legend = Object.entries(LEGEND).map(([name, words]) => h('span', { class: name }, words));
  const parts = [
    createTransport(store, playback),
    createSeeker(playback, 'fight'),
    createSeeker(playback, 'note'),
  ];
  let drawn = '';
  listenForKeys(store, playback);
  return {
    element: h(
      'section',
      { class: 'game-timeline panel', 'aria-label': 'Timeline' },
      h('div', { class: 'chart' }, chart, slider),
      place,
      h('p', { class: 'legend', 'aria-hidden': 'true' }, legend),
      parts.map(({ element }) => element),
    ),
    render(model) {
      const { survey, lastTurn, wanted, shown } = model;
      if (drawn !== `${survey.length} ${lastTurn}`) fill(chart, drawChart(survey, lastTurn));
      drawn = `${survey.length} ${lastTurn}`;
      chart.ariaBusy = String(survey.length <= lastTurn);
      slider.max = String(lastTurn);
      slider.valueAsNumber = wanted;
      const action = shown.action ? ` · ${shown.action}` : '';
      redraw(place, `Turn ${number(shown.turn)} of ${number(lastTurn)}${action}`);
      for (const part of parts) part.render(model);
    },
  };
}
