// The pen that draws every figure. A figure is a list of strokes in a box 120 wide and 120 high:
// x runs from -60 to 60, and y from -15 to 105, with the ground at 100. Paths are as in SVG.

export const INK = '#120d14';
export const BONE = '#e9e0c4';
export const STEEL = '#b4bfcc';
export const GOLD = '#f0bd45';
export const WOOD = '#87552e';
export const BOX = 120;
export const GROUND = 115 / BOX;

/** A solid with an inked edge, lit from the upper left. @param {string} color @param {string} outline @returns {Stroke} */
export const shape = (color, outline) => (pen) => {
  const path = new Path2D(`${outline}Z`);
  pen.lineWidth = 2.6;
  pen.strokeStyle = INK;
  pen.stroke(path);
  pen.fillStyle = color;
  pen.fill(path);
  pen.save();
  pen.clip(path);
  const side = Math.sign(pen.getTransform().a);
  for (const [x, y, tint] of /** @type {const} */ ([
    [-3.2, -2.4, '#1a0a2e55'],
    [1.1, 1.3, '#fff6dd40'],
  ])) {
    const rim = new Path2D('M-99-99H99V199H-99Z');
    rim.addPath(path, new DOMMatrix().translate(x * side, y));
    pen.fillStyle = tint;
    pen.fill(rim, 'evenodd');
  }
  pen.restore();
};

/** A patch of color with no edge. @param {string} color @param {string} outline @returns {Stroke} */
export const flat = (color, outline) => (pen) => {
  pen.fillStyle = color;
  pen.fill(new Path2D(outline));
};

/** @param {string} color @param {number} width @param {string} path @returns {Stroke} */
export const line = (color, width, path) => (pen) => {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
};

/** @param {Stroke[]} strokes @returns {Stroke} */
export const group =
  (...strokes) =>
  (pen) =>
    strokes.forEach((stroke) => stroke(pen));

/** Moves, scales and turns some strokes. @param {{x?: number, y?: number, size?: number, degrees?: number}} place @param {Stroke[]} strokes @returns {Stroke} */
export const at =
  ({ x = 0, y = 0, size = 1, degrees = 0 }, ...strokes) =>
  (pen) => {
    pen.save();
    pen.translate(x, y);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(size, size);
    group(...strokes)(pen);
    pen.restore();
  };

/** The strokes, and their mirror image. @param {Stroke[]} strokes @returns {Stroke} */
export const both =
  (...strokes) =>
  (pen) => {
    pen.save();
    pen.scale(-1, 1);
    group(...strokes)(pen);
    pen.restore();
    group(...strokes)(pen);
  };

/** A thick line with an inked edge. @param {string} color @param {number} width @param {string} path */
export const limb = (color, width, path) =>
  group(
    line(INK, width + 2.6, path),
    line(color, width, path),
    at({ y: width / 4 }, line('#1a0a2e40', width / 2.2, path)),
  );

/** @param {number} x @param {number} y @param {number} wide @param {number} high */
export const ellipse = (x, y, wide, high = wide) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;

/** @param {string} color @param {number} x @param {number} y @param {number} wide @param {number} [high] */
export const oval = (color, x, y, wide, high) => shape(color, ellipse(x, y, wide, high));

/** @param {string} color @param {number} x @param {number} y @param {number} wide @param {number} [high] */
export const dot = (color, x, y, wide, high) => flat(color, ellipse(x, y, wide, high));

/** @param {string} color of 6 hexadecimal digits @param {number} x @param {number} y @param {number} radius @returns {Stroke} */
export const glow = (color, x, y, radius) => (pen) => {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${color}c0`);
  light.addColorStop(0.4, `${color}48`);
  light.addColorStop(1, `${color}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
};

/** A pair of scowling eyes. @param {string} color @param {number} x @param {number} y */
export const eyes = (color, x, y, size = 1) =>
  both(
    at(
      { x, y, size },
      flat(INK, 'M-4 0L4.5-4Q5.5 3.5 0 3.2Q-3 3-4 0'),
      glow(color, 0.5, 0.5, 7),
      flat(color, 'M-2.5 .6L3.3-2Q3.6 2.2 0 2Z'),
    ),
  );

/** An open mouth, full of teeth. @param {number} y @param {number} wide @param {number} high */
export function maw(y, wide, high, teeth = 4) {
  const step = wide / teeth;
  const row = `l${step} ${high * 0.5}l${step} ${-high * 0.5}`.repeat(teeth);
  return group(
    shape(
      '#3a0a16',
      `M${-wide} ${y}H${wide}Q${wide} ${y + high} 0 ${y + high}Q${-wide} ${y + high} ${-wide} ${y}`,
    ),
    flat('#fff8e6', `M${-wide} ${y}${row}`),
  );
}
