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
  const live = h('button', { onclick: playback?.toEnd }, 'Back to live');
  const save = h('button', { onclick: () => downloadReplay(store) }, 'Download replay');
  const fork = h('button', { onclick: () => takeOver(store) }, 'Take over from here');
  const resume = h('a', { class: 'button primary', href: address(`play/${id}`) }, 'Continue');
  const actions = playback
    ? [live, h('button', { onclick: () => copyLink(store) }, 'Copy link'), save, fork, resume]
    : h('a', { class: 'button', href: address(`games/${id}`) }, 'Replay');
  return {
    element: h(
      'div',
      { class: 'game-bar' },
      h('div', { class: 'where' }, floor, status),
      h('div', {}, actions),
    ),
    render(model) {
      const { state } = model.shown;
      setText(floor, `Floor ${state.floor} · ${nameOf(model.manual.themes, state.theme)}`);
      setText(status, statusOf(model));
      const isLive = !model.isOver && !model.trouble;
      status.className = `badge figures is-${isLive ? 'live' : model.latest.status}`;
      live.hidden = model.isOver || model.motion === 'following';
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
export function createEnding({ seek, go }) {
  const words = h('div');
  const show = whenChanged(
    words,
    (/** @type {State} */ { status, summary }) =>
      summary && [
        h('h2', { class: `is-${status}` }, endingOf(status)),
        h('p', {}, summary.cause.text),
        h(
          'p',
          { class: 'dim' },
          `Score ${number(summary.score)} · ${counted(summary.turns, 'turn')} · ${summary.monsters_slain} slain`,
        ),
      ],
  );
  const fight = h(
    'button',
    { class: 'primary', onclick: () => seek(MARK.fight, -1) },
    'See the last fight',
  );
  const again = h('button', { onclick: () => go(0, 'running') }, 'From the start');
  const element = h('div', { class: 'game-ending' }, words, fight, again);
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
