// What the dialogs and the controls share: one state, and one way to ask for anything.
import { h } from '../base/dom.js';

/** @type {WeakMap<AbortSignal, Table>} */
const tables = new WeakMap();

/** @param {Host} host */
export function tableOf(host) {
  /** @type {Table} */
  const table = tables.get(host.signal) ?? {
    desk: {
      dialog: null,
      question: null,
      card: 0,
      cursor: { x: 0, y: 0 },
      isBusy: false,
      news: '',
      events: [],
      exhausted: {},
      slots: [],
    },
    known: () => ({ state: host.model().shown.state, manual: host.model().manual }),
    painters: [],
    grants: {},
    change(patch) {
      table.desk = { ...table.desk, ...patch };
      for (const paint of table.painters) paint();
    },
    wish(wish) {
      const [word, ...rest] = wish.split(' ');
      if (table.grants[word]) table.grants[word](rest.join(' '));
      else table.play?.(wish, false);
    },
  };
  tables.set(host.signal, table);
  return table;
}

/** @param {string} wish @param {Attributes} attributes @param {Child[]} children */
export const button = (wish, attributes, ...children) =>
  h('button', { 'data-wish': wish, ...attributes }, children);

/** @param {string} name Its class, after "play-". @param {Child[]} children */
export const part = (name, ...children) => h('div', { class: `play-${name}` }, children);

/** @param {Child[]} children */
export const p = (...children) => h('p', {}, children);

/** @param {string | undefined} key */
export const keyCap = (key) => key && h('kbd', { 'aria-hidden': 'true', 'data-cap': key });

/** Grants the wishes of the buttons in a box. @param {HTMLElement} box @param {Table} table */
export function serve(box, table) {
  box.addEventListener('click', ({ target }) => {
    const wish = /** @type {Element} */ (target).closest('button')?.dataset.wish;
    if (wish) table.wish(wish);
  });
  box.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
}
