// Lists that scroll, whose rows stay as they are while others come and go.
import { h } from '../base/dom.js';

/**
 * Gives a function that keeps one row in the list for each item, and pairs them.
 * @template Item
 * @template {{element: Element}} Row
 * @param {Element} list @param {keyof Item} key @param {(item: Item) => Row} create
 */
export function keyedRows(list, key, create) {
  /** @type {Map<unknown, Row>} */
  let rows = new Map();
  return (/** @type {Item[]} */ items) => {
    const old = rows;
    const pairs = new Map(items.map((item) => [item, old.get(item[key]) ?? create(item)]));
    rows = new Map([...pairs].map(([item, row]) => [item[key], row]));
    for (const [name, { element }] of old) {
      if (rows.has(name)) continue;
      if (element.contains(document.activeElement)) list.parentElement?.focus();
      element.remove();
    }
    let next = list.firstElementChild;
    for (const { element } of rows.values()) {
      if (element === next) next = next.nextElementSibling;
      else list.insertBefore(element, next);
    }
    return pairs;
  };
}

/** @param {string} label @param {Child[]} content */
export const scroller = (label, ...content) =>
  h('section', { class: 'game-scroll', tabindex: 0, 'aria-label': label }, content);

/** @param {string} name @param {string} title @param {Element} list @param {string} none */
export function titled(name, title, list, none) {
  const box = scroller(title, list, h('p', { class: 'dim' }, none));
  return h('div', { class: `game-${name} panel` }, h('h2', {}, title), box);
}
