// The dungeon as the hero sees it.
import { h } from '../base/dom.js';

/** @returns {Scene} */
export function createView() {
  const element = h('div', { class: 'scene scene-view', role: 'img', 'aria-label': 'The view' });
  return { element, show() {}, pick: () => null, stop() {} };
}
