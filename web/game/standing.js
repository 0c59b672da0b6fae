// How the game stands: the bar over the view, what is said over it, and the ending.
import { h } from '../base/dom.js';
import { nameOf } from '../base/manual.js';
import { address } from '../base/router.js';
import { counted, number, phrase } from '../base/words.js';
import { setText, whenChanged } from './redraw.js';
import { copyLink, downloadReplay, takeOver } from './sharing.js';
import { findMark, MARK } from './survey.js';

/** @type {Record<string, string>} */
const ENDINGS = { game_over: 'Died', victory: 'Victory', timed_out: 'Out of turns' };
const endingOf = (/** @type {string} */ status) => ENDINGS[status] ?? phrase(status);
const MESSAGE_MILLISECONDS = 10_000;

/** @param {string} path @param {string} text */
const link = (path, text, kind = '') =>
  h('a', { class: `button ${kind}`, href: address(path) }, text);

/** @param {Model} model */
function statusOf({ latest, isOver, isPlaying, trouble }) {
  if (trouble) return 'Reconnecting';
  if (latest.status !== 'playing') return endingOf(latest.status);
  if (isOver) return 'Scorecard closed';
  return isPlaying ? `Turn ${number(latest.turn)}` : 'Live';
}

/** @param {Store} store @param {Playback | null} playback @returns {Panel} */
export function createBar(store, playback) {
  const { id } = store.model();
  const floor = h('h2');
  const status = h('span');

  const save = h('button', { onclick: () => downloadReplay(store) }, 'Download replay');
  const fork = h('button', { onclick: () => takeOver(store) }, 'Take over from here');
  const resume = link(`play/${id}`, 'Continue', 'primary');
  const actions = playback
    ? [h('button', { onclick: () => copyLink(store) }, 'Copy link'), save, fork, resume]
    : link(`games/${id}`, 'Replay');
  return {
    element: h('div', { class: 'game-bar' }, h('div', {}, floor, status), h('div', {}, actions)),
    render(model) {
      const { state } = model.shown;
      setText(floor, `Floor ${state.floor} · ${nameOf(model.manual.themes, state.theme)}`);
      setText(status, statusOf(model));
      const isLive = !model.isOver && !model.trouble;
      status.className = `badge is-${isLive ? 'live' : model.latest.status}`;

      resume.hidden = !model.mayContinue;
      fork.hidden = !model.mayFork;
      save.ariaDisabled = String(model.latest.seed === null);
      fork.ariaDisabled = String(model.latest.seed === null || state.status !== 'playing');
    },
  };
}

/** @param {Store} store @returns {Panel} */
export function createMessage({ update }) {
  const element = h('p', { class: 'game-message', role: 'status' });
  let [said, timer] = ['', 0];
  return {
    element,
    render({ trouble, message }) {
      setText(element, trouble ? `${trouble} Trying again…` : message);
      if (message === said) return;
      said = message;
      clearTimeout(timer);
      timer = setTimeout(() => update({ message: '' }), MESSAGE_MILLISECONDS);
    },
  };
}

/** @param {Playback} playback @returns {Panel} */
export function createWayBack({ toEnd }) {
  const element = h('button', { class: 'game-live primary', onclick: toEnd }, 'Back to live');
  return { element, render: (now) => (element.hidden = now.isOver || now.motion === 'following') };
}

/** @param {State} state */
function summaryOf({ status, summary, score, turn }) {
  const totals = `Score ${number(score)} · ${counted(turn, 'turn')} · ${summary?.monsters_slain} slain`;
  const title = h('h2', { class: `is-${status}` }, endingOf(status));
  return [title, h('p', {}, summary?.cause.text), h('p', { class: 'dim' }, totals)];
}

/** @param {Model} first @param {Playback | null} playback @returns {Panel} */
export function createEnding({ id }, playback) {
  const words = h('div', { role: 'status' });
  const show = whenChanged(words, summaryOf);
  const onclick = () => playback?.seek(MARK.fight, -1);
  const fight = h('button', { class: 'primary', onclick }, 'See the last fight');
  const ways = playback
    ? [fight, h('button', { onclick: () => playback.go(0, 'running') }, 'From the start')]
    : [link('new', 'New game', 'primary'), link(`games/${id}`, 'See the replay')];
  const element = h('div', { class: 'game-ending' }, words, ways);
  return {
    element,
    render(model) {
      element.hidden = !model.shown.state.summary;
      if (element.hidden) return;
      show(model.shown.state);
      fight.disabled = model.survey.length <= model.lastTurn || findMark(model, MARK.fight, -1) < 0;
    },
  };
}
