// One game, watched or played: reads it, lays its panels out, and starts what keeps them current.
import { call, route } from '../base/api.js';
import { fill, h, setTitle } from '../base/dom.js';
import { manualOf } from '../base/manual.js';
import { number } from '../base/words.js';
import { createHero, createVitals } from '../game/hero.js';
import { createLog } from '../game/log.js';
import { createMonsters } from '../game/monsters.js';
import { startPlayback } from '../game/playback.js';
import { createAccept } from '../game/playing.js';
import { keepAddress, learnRights } from '../game/sharing.js';
import { createBar, createEnding, createMessage, createWayBack } from '../game/standing.js';
import { createStore } from '../game/store.js';
import { followStream } from '../game/stream.js';
import { emptySurvey, surveyGame } from '../game/survey.js';
import { createTimeline } from '../game/timeline.js';
import { attachDialogs } from '../play/dialogs.js';
import { attachPlay } from '../play/play.js';
import { createMap } from '../scene/map.js';
import { createView } from '../scene/view.js';

const CLOSED = 'Its scorecard has closed. To play on, watch it and take over.';

/** @param {Visit} visit @param {Reply} reply @param {boolean} isPlaying @returns {Promise<Model>} */
async function firstModel({ query, signal }, { id, state, origin }, isPlaying) {
  // Only the close of its scorecard unseals a game that has not ended.
  const isClosed = origin === 'sealed' && state.status === 'playing' && state.seed !== null;
  const isOver = isClosed || state.status !== 'playing';
  const asked = isPlaying ? '' : (query.get('turn') ?? '').trim();
  const isKnown = /^\d+$/.test(asked) && Number(asked) <= state.turn;
  const wanted = isKnown ? Number(asked) : state.turn;
  const manual = await manualOf(state.rules, signal);
  /** @type {{frames: Frame[]}} */
  const { frames } = isKnown
    ? await call(route`games/${id}/frames`, { query: { from: wanted, limit: 1 }, signal })
    : { frames: [] };
  return {
    id,
    manual,
    latest: state,
    shown: frames[0] ?? { turn: wanted, action: null, note: null, events: [], state },
    target: null,
    isPlaying,
    lines: [],
    lastTurn: state.turn,
    wanted,
    motion: isKnown || isOver ? 'paused' : 'following',
    speed: 5,
    isOver,
    trouble: '',
    message:
      asked && !isKnown ? `This game has turns 0 to ${number(state.turn)}. Here is the last.` : '',
    mayFork: false,
    barred: isClosed ? CLOSED : '',
    survey: emptySurvey(isPlaying ? 0 : state.max_turns),
  };
}

/** @param {Host} host */
function attachScene({ view, map, signal }) {
  let drawn = '';
  signal.addEventListener('abort', () => (view.stop(), map.stop()));
  /** @param {Model} model */
  function render({ shown: { turn, state, events }, manual, target }) {
    if (drawn === `${turn} ${target}`) return;
    drawn = `${turn} ${target}`;
    for (const each of [view, map]) each.show({ state, events, manual, target });
  }
  return { render };
}

/** Gives all that is to be redrawn. @param {HTMLElement} root @param {Store} store */
function layOut(root, store) {
  const model = store.model();
  const playback = model.isPlaying ? null : startPlayback(store);
  const [view, map] = [createView(), createMap({ whole: false })];
  const stage = h('div', { class: 'game-stage panel' }, view.element);
  const controls = h('div', { class: 'game-controls' });
  const host = { ...store, view, map, stage, controls, accept: createAccept(store) };
  /** @type {Panel[]} */
  const panels = [];
  const place = (/** @type {Panel} */ panel) => (panels.push(panel), panel.element);
  const column = (/** @type {Child[]} */ ...boxes) => h('div', { class: 'game-column' }, boxes);
  if (playback) stage.append(place(createWayBack(playback)));
  stage.append(place(createEnding(model, playback)), place(createMessage(store)));
  root.className = `game figures ${playback ? 'watched' : 'played'}`;
  const hero = [createVitals(model), createHero((name) => dialogs.open(name))];
  const sights = [createMonsters((id) => dialogs.openCard(id)), createLog(playback)];
  const timeline = playback && place(createTimeline(store, playback));
  fill(
    root,
    column(hero.map(place), h('div', { class: 'game-map panel' }, map.element)),
    column(place(createBar(store, playback)), stage, controls, timeline),
    column(sights.map(place)),
  );
  const dialogs = attachDialogs(host);
  return [attachScene(host), ...panels, dialogs, playback ?? attachPlay(host)];
}

/** @param {Visit} visit @param {boolean} isPlaying */
async function show(visit, isPlaying) {
  /** @type {Reply} */
  const reply = await call(route`games/${visit.part}`, { signal: visit.signal });
  const first = await firstModel(visit, reply, isPlaying);
  const store = createStore(visit, first, (model) => parts.forEach((part) => part.render(model)));
  const parts = layOut(visit.root, store);
  setTitle(reply.state.player.name);
  store.update({});
  const tasks = [learnRights(store, reply.origin)];
  if (!isPlaying) {
    keepAddress(store);
    tasks.push(surveyGame(store));
    if (!first.isOver) tasks.push(followStream(store));
  }
  await Promise.all(tasks).catch(store.fail);
}

export const showGame = (/** @type {Visit} */ visit) => show(visit, false);
export const showPlay = (/** @type {Visit} */ visit) => show(visit, true);
