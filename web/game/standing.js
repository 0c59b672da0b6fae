// How the game stands: the bar over the view, what is said over it, and the ending.
import { h, link } from '../base/dom.js';
import { nameOf } from '../base/manual.js';
import { redraw } from '../base/redraw.js';
import { counted, number, statusName } from '../base/words.js';
import { copyLink, downloadReplay, takeOver } from './sharing.js';
import { findMark, MARK } from './survey.js';

const MESSAGE_MILLISECONDS = 10_000;

/** @param {Model} model */
function statusOf({ latest, isOver, isPlaying, trouble }) {
  if (trouble) return 'Reconnecting';
  if (latest.status !== 'playing') return statusName(latest.status);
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
  const resume = link(`#/play/${id}`, 'Continue', 'button primary');
  const actions = playback
    ? [h('button', { onclick: () => copyLink(store) }, 'Copy link'), save, fork, resume]
    : link(`#/games/${id}`, 'Replay');
  return {
    element: h('div', { class: 'game-bar' }, h('div', {}, floor, status), h('div', {}, actions)),
    render(model) {
      const { state } = model.shown;
      redraw(floor, `Floor ${state.floor} · ${nameOf(model.manual.themes, state.theme)}`);
      redraw(status, statusOf(model));
      const isLive = !model.isOver && !model.trouble;
      status.className = `badge is-${isLive ? 'live' : model.latest.status}`;

      resume.hidden = !model.mayFork || model.isOver || Boolean(model.barred);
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
      redraw(element, trouble ? `${trouble} Trying again…` : message);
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
  const title = h('h2', { class: `is-${status}` }, statusName(status));
  return [title, h('p', {}, summary?.cause.text), h('p', { class: 'dim' }, totals)];
}

/** @param {Model} first @param {Playback | null} playback @returns {Panel} */
export function createEnding({ id }, playback) {
  const words = h('div', { role: 'status' });
  const onclick = () => playback?.seek(MARK.fight, -1);
  const fight = h('button', { class: 'primary', onclick }, 'See the last fight');
  const ways = playback
    ? [fight, h('button', { onclick: () => playback.go(0, 'running') }, 'From the start')]
    : [link('#/new', 'New game', 'button primary'), link(`#/games/${id}`, 'See the replay')];
  const element = h('div', { class: 'game-ending' }, words, ways);
  return {
    element,
    render(model) {
      element.hidden = !model.shown.state.summary;
      if (element.hidden) return;
      redraw(words, summaryOf(model.shown.state));
      fight.disabled = model.survey.length <= model.lastTurn || findMark(model, MARK.fight, -1) < 0;
    },
  };
}
