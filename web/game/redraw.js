// Redraws only what has changed, so that the focus, a selection and a scroll position stay.
import { fill } from '../base/dom.js';

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a function that fills the box anew when its facts differ from the last.
 * @template Facts
 * @param {Element} box @param {(facts: Facts) => Child} draw
 */
export function whenChanged(box, draw) {
  let drawn = '';
  return (/** @type {Facts} */ facts) => {
    const key = JSON.stringify(facts);
    if (key !== drawn) fill(box, draw(facts));
    drawn = key;
  };
}

/**
 * Gives a function that keeps one row in the list for each item. Items keep their order.
 * @template Item
 * @template {{element: Element}} Row
 * @param {Element} list @param {(item: Item) => number} keyOf @param {(item: Item) => Row} create
 */
export function keyedRows(list, keyOf, create) {
  /** @type {Map<number, Row>} */
  let rows = new Map();
  return (/** @type {Item[]} */ items) => {
    const old = rows;
    rows = new Map(items.map((item) => [keyOf(item), old.get(keyOf(item)) ?? create(item)]));
    for (const [key, { element }] of old) {
      if (rows.has(key)) continue;
      if (element.contains(document.activeElement)) list.parentElement?.focus();
      element.remove();
    }
    let next = list.firstElementChild;
    for (const { element } of rows.values()) {
      if (element === next) next = next.nextElementSibling;
      else list.insertBefore(element, next);
    }
    return [...rows.values()];
  };
}
