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
      barred: '',
      exhausted: {},
      slots: [],
    },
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

/**
 * Changes a box's children in place to match a model's, so that focus, scrolling and a press that
 * is under way all last.
 * @param {Element} box @param {Element} model
 */
function match(box, model) {
  const wanted = [...model.childNodes];
  while (box.childNodes.length > wanted.length) box.lastChild?.remove();
  wanted.forEach((node, index) => {
    const old = box.childNodes[index];
    if (!old) box.append(node);
    else if (old.nodeName !== node.nodeName || node.nodeName === 'CANVAS') old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) {
      for (const name of old.getAttributeNames())
        node.hasAttribute(name) || old.removeAttribute(name);
      for (const { name, value } of node.attributes) old.setAttribute(name, value);
      match(old, node);
    } else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

/** @param {Element} box @param {Child[]} children */
export const redraw = (box, ...children) => match(box, h('div', {}, children));
