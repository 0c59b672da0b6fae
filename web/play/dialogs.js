// The one dialog of a game's screen, and its keys. It only shows, unless the game is being played.
import { h } from '../base/dom.js';
import { at } from '../base/places.js';
import { redraw } from '../base/redraw.js';
import { createMap } from '../scene/map.js';
import { finds, mayPlay } from './facts.js';
import { isTaken, keyOf, rowOf, wishOf } from './keys.js';
import { inventory, spells, talents } from './lists.js';
import { card, help, hero, question, tile } from './sheets.js';
import { button, serve, tableOf } from './table.js';

const SHEETS = { inventory, spells, talents, sheet: hero, map: tile, help, card, question };
const STOPS = 'li :first-of-type:not([aria-pressed]), .play-answers *';
/** @type {Record<string, number[]>} */
const ARROWS = { '↑': [0, -1], '↓': [0, 1], '←': [-1, 0], '→': [1, 0] };

/** @param {Host} host */
export function attachDialogs(host) {
  const { signal } = host;
  const table = tableOf(host);
  const { known } = table;
  const sights = () =>
    [...known().state.monsters, ...finds(known().state)].filter(
      (each, _, all) => at(all, each) === each,
    );
  const map = createMap({ whole: true });
  const title = h('h2', { id: 'play-title' });
  const news = h('p', { class: 'play-news', role: 'status' });
  const named = { 'aria-labelledby': title.id };
  const chart = h('div', { class: 'play-chart', role: 'application', tabindex: 0, ...named });
  chart.append(map.element);
  const body = h('div', { class: 'play-body', role: 'group', tabindex: 0, ...named });
  const dialog = h(
    'dialog',
    { class: 'play-dialog panel', ...named },
    h('header', {}, title, button('close', { class: 'quiet', 'aria-label': 'Close' }, '✕')),
    chart,
    body,
    news,
  );
  let tabs = 0;
  /** @type {unknown[]} */
  let drawn = [];

  function render() {
    const { desk } = table;
    const name = desk.dialog;
    const { state, manual } = known();
    const canPlay = mayPlay(host.model());
    if (drawn[0] === state && drawn[1] === desk && drawn[2] === canPlay) return;
    drawn = [state, desk, canPlay];
    if (!name) {
      dialog.close();
      // Left in the closed dialog, the focus would swallow the next key.
      return /** @type {HTMLElement | null} */ (dialog.querySelector(':focus'))?.blur();
    }
    const isNew = !dialog.open || dialog.dataset.name !== name || title.textContent !== titleOf();
    dialog.dataset.name = name;
    chart.hidden = name !== 'map';
    redraw(title, titleOf());
    redraw(news, desk.news);
    redraw(body, SHEETS[name]({ state, manual }, desk, canPlay));
    if (!dialog.open) {
      // Focus goes back only to where the keyboard had put it.
      const opener = document.activeElement;
      if (opener instanceof HTMLButtonElement && !opener.matches(':focus-visible')) opener.blur();
      dialog.showModal();
    }
    if (name === 'map') map.show({ state, manual, events: [], target: null, cursor: desk.cursor });
    if (isNew) body.scrollTop = tabs = 0;
    if (isNew || !dialog.contains(document.activeElement))
      (name === 'map' ? chart : (stops()[0] ?? body)).focus();
  }

  function titleOf() {
    const { dialog: name, question, card } = table.desk;
    if (name === 'card')
      return known().state.monsters.find(({ id }) => id === card)?.name ?? 'Gone';
    return name === 'question' ? question?.title : rowOf(`open ${name}`)[2];
  }

  const stops = () => [...body.querySelectorAll('button')].filter((each) => each.matches(STOPS));

  /** Whether the key was the map's. After one round of the finds, Tab is not. @param {string} key @param {boolean} isBack */
  function pressOnMap(key, isBack) {
    const { state } = known();
    const { x, y, rows } = state.map.explored;
    const [right, down] = ARROWS[key] ?? [];
    const cursor = { x: table.desk.cursor.x + right, y: table.desk.cursor.y + down };
    if (key === 'Enter')
      /** @type {HTMLElement | null} */ (body.querySelector('.primary'))?.click();
    else if (key === 'Tab' && (tabs = (tabs + 1) % (sights().length + 1)))
      table.wish(`find ${isBack ? -1 : 1}`);
    else if (!ARROWS[key]) return false;
    else if (rows[cursor.y - y]?.[cursor.x - x]) table.change({ cursor });
    return true;
  }

  /** A key goes to a button of the row that has the focus, or else to the only one that it names. @param {KeyboardEvent} event */
  function pressInside(event) {
    const key = keyOf(event);
    const focus = /** @type {Element} */ (event.target);
    const all = stops();
    const cap = `[data-key="${CSS.escape(key)}"]`;
    const isRowKey = table.desk.dialog === 'inventory' || table.desk.dialog === 'spells';
    const pressed = (isRowKey ? focus.closest('li') : body)?.querySelector(cap);
    const now = all.findIndex((stop) => stop === focus || stop.closest('li')?.contains(focus));
    event.stopPropagation();
    if (event.repeat && !ARROWS[key] && key !== 'Tab') return true;
    if (focus === chart && pressOnMap(key, event.shiftKey)) return true;
    if (pressed instanceof HTMLElement) pressed.click();
    else if (ARROWS[key]?.[1] && all.length > 0)
      all.at((now + ARROWS[key][1]) % all.length)?.focus();
    else if (wishOf(key)?.startsWith('open')) table.wish(wishOf(key) ?? '');
    else return false;
    return true;
  }

  table.grants = {
    ...table.grants,
    open(name) {
      const { x, y } = known().state.player;
      const dialog = table.desk.dialog === name ? null : /** @type {DialogName} */ (name);
      table.change({ dialog, news: '', events: [], cursor: { x, y } });
    },
    card: (id) => table.change({ dialog: 'card', card: Number(id), news: '' }),
    close: () => table.change({ dialog: null, news: '' }),
    find(step) {
      const all = sights();
      const now = all.findIndex((sight) => at([sight], table.desk.cursor));
      table.change({ cursor: all.at((now + Number(step)) % all.length) ?? table.desk.cursor });
    },
    scroll(pages) {
      const log = document.querySelector('[role=log]');
      log?.scrollBy(0, Number(pages) * log.clientHeight * 0.8);
    },
  };

  serve(dialog, table);
  dialog.addEventListener('keydown', (event) => pressInside(event) && event.preventDefault());
  dialog.addEventListener('cancel', () => table.wish('close'));
  dialog.addEventListener('close', () => dialog.open || !table.desk.dialog || table.wish('close'));
  dialog.addEventListener(
    'click',
    (event) => event.target === dialog && event.detail < 2 && table.wish('close'),
  );
  chart.addEventListener('click', ({ clientX, clientY }) => {
    table.change({ cursor: map.pick(clientX, clientY) ?? table.desk.cursor });
  });
  /** @param {KeyboardEvent} event */
  function press(event) {
    const wish = wishOf(keyOf(event)) ?? '';
    if (isTaken(event) || !/^(open|scroll)/.test(wish)) return;
    event.preventDefault();
    if (!event.repeat || wish.startsWith('scroll')) table.wish(wish);
  }
  addEventListener('keydown', press, { signal, capture: true });
  signal.addEventListener('abort', () => (map.stop(), dialog.remove()));
  document.body.append(dialog);
  table.painters.push(render);
  return {
    render,
    open: (/** @type {DialogName} */ name) => table.wish(`open ${name}`),
    openCard: (/** @type {number} */ id) => table.wish(`card ${id}`),
  };
}
