// How the game stands: the bar over the view, what is said over it, and the ending.
import { h } from '../base/dom.js';
import { nameOf } from '../base/manual.js';
import { address } from '../base/router.js';
import { counted, number, phrase } from '../base/words.js';
import { setText, whenChanged } from './redraw.js';
import { copyLink, downloadReplay, takeOver } from './sharing.js';
import { MARK } from './survey.js';

/** @type {Record<string, string>} */
const ENDINGS = { game_over: 'Died', victory: 'Victory', timed_out: 'Out of turns' };
const MESSAGE_MILLISECONDS = 10_000;

/** @param {Model} model */
function statusOf({ latest, isOver, isPlaying, trouble }) {
  if (trouble) return 'Reconnecting';
  if (latest.status !== 'playing') return ENDINGS[latest.status] ?? phrase(latest.status);
  if (isOver) return 'Scorecard closed';
  return isPlaying ? `Turn ${number(latest.turn)}` : 'Live';
}

/** @param {Store} store @param {Playback | null} playback @returns {Panel} */
export function createBar(store, playback) {
  const { id } = store.model();
  const floor = h('h2');
  const status = h('span', { class: 'badge figures' });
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
      h('div', { class: 'actions' }, actions),
    ),
    render(model) {
      const { state } = model.shown;
      setText(floor, `Floor ${state.floor} · ${nameOf(model.manual.themes, state.theme)}`);
      setText(status, statusOf(model));
      status.dataset.status = model.isOver || model.trouble ? model.latest.status : 'live';
      live.hidden = model.isOver || model.motion === 'following';
      resume.hidden = !model.mayContinue;
      fork.hidden = !model.mayFork;
      fork.disabled = state.status !== 'playing';
      fork.title = fork.disabled ? 'The game has ended here. Go back a turn or more.' : '';
      save.ariaDisabled = fork.ariaDisabled = model.latest.seed === null ? 'true' : null;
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

/** @param {Model} first @param {Playback | null} playback @returns {Panel} */
export function createEnding({ id }, playback) {
  const words = h('div', { role: 'status' });
  const show = whenChanged(
    words,
    (/** @type {Pick<State, 'status' | 'summary'>} */ { status, summary }) =>
      summary && [
        h('h2', { class: status }, ENDINGS[status] ?? phrase(status)),
        h('p', {}, summary.cause.text),
        h(
          'p',
          { class: 'dim' },
          `Score ${number(summary.score)} · level ${summary.level} · ${counted(summary.turns, 'turn')} · ${number(summary.monsters_slain)} slain · ${number(summary.gold)} gold`,
        ),
      ],
  );
  const lastFight = h(
    'button',
    { class: 'primary', onclick: () => playback?.seek(MARK.fight, -1) },
    'See the last fight',
  );
  const actions = playback
    ? [lastFight, h('button', { onclick: () => playback.go(0, 'running') }, 'Watch from the start')]
    : [
        h('a', { class: 'button primary', href: address('new') }, 'New game'),
        h('a', { class: 'button', href: address(`games/${id}`) }, 'See the replay'),
      ];
  const element = h(
    'div',
    { class: 'game-ending panel' },
    words,
    h('div', { class: 'actions' }, actions),
  );
  return {
    element,
    render({
      shown: {
        state: { status, summary },
      },
      survey,
      lastTurn,
    }) {
      element.hidden = !summary;
      show({ status, summary });
      if (summary)
        lastFight.disabled =
          survey.length <= lastTurn || !survey.marks.some((marks) => marks & MARK.fight);
    },
  };
}
