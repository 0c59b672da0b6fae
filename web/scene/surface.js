// What the view and the map share: a canvas that follows its box, and words and boxes on it.
import { penOf } from '../art/pictures.js';
import { h } from '../base/dom.js';

export const PAPER = '#f4eee2';
export const DANGER = '#ff8a5c';

/** @param {string} name Its class. @param {() => void} redraw @param {HTMLCanvasElement[]} beneath */
export function createSurface(name, redraw, ...beneath) {
  const canvas = h('canvas');
  const element = h(
    'div',
    { class: `scene ${name}`, role: 'img', 'aria-label': 'Loading' },
    beneath,
    canvas,
  );
  let [width, height] = [0, 0];
  let isWatching = false;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    redraw();
  });
  return {
    element,
    /** Gives it its text alternative, and follows its size from now on. @param {string} text */
    present(text) {
      if (element.ariaLabel !== text) element.ariaLabel = text;
      if (isWatching) return;
      isWatching = true;
      ({ clientWidth: width, clientHeight: height } = element);
      observer.observe(element);
    },
    /** Null while it has no room. @returns {Easel | null} */
    clear() {
      if (width < 1 || height < 1) return null;
      const density = Math.min(devicePixelRatio, 2);
      resize(canvas, Math.ceil(width * density), Math.ceil(height * density));
      const pen = penOf(canvas);
      pen.reset();
      pen.scale(density, density);
      Object.assign(pen, { lineJoin: 'round', lineCap: 'round', textBaseline: 'middle' });
      return { pen, width, height, density };
    },
    /** A point of the window as one of the canvas, if it is on it. @param {number} x @param {number} y */
    locate(x, y) {
      const box = element.getBoundingClientRect();
      if (!holds(box, { x, y })) return null;
      return { x: ((x - box.x) * width) / box.width, y: ((y - box.y) * height) / box.height };
    },
    stop() {
      isWatching = false;
      observer.disconnect();
    },
  };
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {Box} box @param {Spot} spot */
export const holds = (box, { x, y }) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @param {Box} box */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {number} size */
export const font = (size) => `700 ${Math.round(size)}px system-ui, sans-serif`;

/** @param {Pen} pen @param {string} text @param {number} size */
export const measure = (pen, text, size) =>
  Object.assign(pen, { font: font(size) }).measureText(text).width;

/** @param {Pen} pen @param {string} text @param {Spot} spot @param {number} size @param {CanvasTextAlign} textAlign */
export function write(pen, text, { x, y }, size, color = PAPER, textAlign = 'center') {
  Object.assign(pen, { font: font(size), fillStyle: color, textAlign }).fillText(text, x, y);
}

/** @param {Pen} pen @param {Box} box */
export function panel(pen, { x, y, width, height }, edge = '#5a5068', fill = '#0e0b12e0') {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 5);
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
  pen.fill();
  pen.stroke();
}
