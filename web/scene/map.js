// The floor from above.
import { h } from '../base/dom.js';

/** @param {{whole?: boolean}} options @returns {Scene} */
export function createMap({ whole = false } = {}) {
  const label = whole ? 'The whole map' : 'The map';
  const element = h('div', { class: 'scene scene-map', role: 'img', 'aria-label': label });
  return { element, show() {}, pick: () => null, stop() {} };
}

/** @param {Manual} manual */
export const mapLegend = (manual) =>
  h(
    'ul',
    { class: 'map-legend' },
    manual.tiles.map(({ name }) => h('li', {}, name)),
  );
