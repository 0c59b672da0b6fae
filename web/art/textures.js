// The walls, floors, ceilings and doors of each theme, as squares of pixels for the ray caster.
import { flame, skull } from './parts.js';
import { BONE, GOLD, INK, at, dot, flat, glow, group, limb, line, newPen, shape } from './pen.js';

export const TEXELS = 256;

/** @typedef {{stone: number[], ground: number[], rows: number, columns: number, roughness: number, fog: number[], lamp: [string, string], ornament: Stroke}} Look */
/** @typedef {{colors: Uint32Array, lights: Uint32Array | null}} Texture */

/** Stones are hue, saturation and lightness. A texture is drawn in a box of 100. @type {Record<string, Look>} */
const LOOKS = {
  cellars: {
    stone: [17, 32, 40],
    ground: [32, 12, 36],
    rows: 8,
    columns: 4,
    roughness: 0.7,
    fog: [12, 7, 8],
    lamp: ['#ff7a24', '#ffe680'],
    ornament: group(
      shape('#161016', 'M32 52V32Q50 12 68 32V52'),
      limb('#55505a', 1.6, 'M41 25V52M50 22V52M59 25V52M32 40H68'),
    ),
  },
  caverns: {
    stone: [172, 13, 35],
    ground: [70, 11, 30],
    rows: 4,
    columns: 3,
    roughness: 6,
    fog: [4, 11, 13],
    lamp: ['#22d8b8', '#d8fff0'],
    ornament: group(
      line('#3f6b38', 2, 'M22 0Q28 20 22 38M34 0Q30 14 36 26M70 0Q76 26 69 50M80 0V20'),
      limb(BONE, 2, 'M42 98V88M54 98V92'),
      shape('#d8683a', 'M34 89Q42 76 50 89'),
      shape('#d8683a', 'M49 93Q54 84 60 93'),
    ),
  },
  crypts: {
    stone: [222, 11, 45],
    ground: [228, 9, 35],
    rows: 5,
    columns: 2,
    roughness: 0.5,
    fog: [7, 8, 15],
    lamp: ['#5aa8ff', '#e8f6ff'],
    ornament: group(
      shape('#14121c', 'M30 60V36Q50 10 70 36V60'),
      at({ x: 50 }, skull('#14121c', 48, 0.8)),
      shape('#8a8e9c', 'M26 59H74V64H26'),
    ),
  },
  sanctum: {
    stone: [268, 27, 29],
    ground: [262, 18, 25],
    rows: 3,
    columns: 2,
    roughness: 0,
    fog: [11, 4, 17],
    lamp: ['#d04aff', '#ffe0ff'],
    ornament: group(
      shape('#7a1430', 'M34 8H66V68L50 80L34 68'),
      limb(GOLD, 2, 'M30 8H70'),
      line(GOLD, 1.4, 'M39 40Q50 28 61 40Q50 52 39 40'),
      dot(GOLD, 50, 40, 3),
    ),
  },
};

/** A number from 0 to 1 that depends only on these. @param {number} x @param {number} y */
export function noise(x, y) {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 77, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}

/** Courses of stones that repeat at the edges. @param {number[]} color @param {number} rows @param {number} columns @param {number} roughness @returns {Stroke} */
const masonry =
  ([hue, saturation, lightness], rows, columns, roughness, stagger = 0.5) =>
  (pen) => {
    flat(`hsl(${hue} ${saturation}% ${lightness / 3}%)`, 'M0 0H100V100H0')(pen);
    /** @param {number} half columns from the left @param {number} row */
    const corner = (half, row) => {
      const seed = [(half + 4 * columns) % (2 * columns), (row + rows) % rows];
      return [
        (half * 50) / columns + (noise(seed[0], seed[1]) - 0.5) * 2 * roughness,
        (row * 100) / rows + (noise(seed[1], seed[0] + 9) - 0.5) * 2 * roughness,
      ];
    };
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const left = 2 * column + (row & 1) * 2 * stagger;
        const corners = [
          [0, 0],
          [1, 0],
          [2, 0],
          [2, 1],
          [1, 1],
          [0, 1],
        ].map(([x, y]) => corner(left + x, row + y));
        const chance = noise((column + columns) % columns, ((row + rows) % rows) + rows * 7);
        const path = new Path2D(`M${corners.join('L')}Z`);
        pen.save();
        pen.clip(path);
        pen.fillStyle = `hsl(${hue + chance * 12 - 6} ${saturation}% ${lightness + chance * 11 - 5}%)`;
        pen.fill(path);
        const outline = `M${corners.join('L')}Z`;
        at({ x: 0.9, y: 1 }, line('#ffffff24', 1.6, outline))(pen);
        at({ x: -1, y: -1.3 }, line('#00000038', 2.2, outline))(pen);
        line('#0c080ec0', 1.2, outline)(pen);
        pen.restore();
      }
    }
    for (let speck = 0; speck < 160; speck++) {
      dot(
        speck % 3 ? '#00000014' : '#ffffff10',
        noise(speck, 1) * 100,
        noise(speck, 2) * 100,
        0.4 + noise(speck, 3) * 2.4,
        0.4 + noise(speck, 4),
      )(pen);
    }
  };

/** Darkens the top and the foot of a wall. @type {Stroke} */
const grime = (pen) => {
  const shade = pen.createLinearGradient(0, 0, 0, 100);
  [
    [0, 0.55],
    [0.22, 0],
    [0.8, 0],
    [1, 0.5],
  ].forEach(([stop, depth]) => shade.addColorStop(stop, `rgb(6 3 10 / ${depth})`));
  pen.fillStyle = shade;
  pen.fillRect(0, 0, 100, 100);
};

const DOORWAY = 'M17 101V38C17 2 83 2 83 38V101';
const arch = group(
  line(INK, 13, DOORWAY),
  line('#8d8690', 10, DOORWAY),
  line(
    INK,
    0.8,
    'M11 80H22M11 60H22M11 40H22M78 80H89M78 60H89M78 40H89M21 17L29 25M79 17L71 25M44 5L46 16M56 5L54 16',
  ),
);
const planks = group(
  flat('#74451f', DOORWAY),
  line('#2e1a0c', 0.9, 'M29 20V100M39.5 13V100M50 11V100M60.5 13V100M71 20V100'),
  limb('#4a4852', 4, 'M19 38H81M19 80H81'),
  line('#a8a6b2', 1.6, 'M28 38v0M43 38v0M57 38v0M72 38v0M28 80v0M43 80v0M57 80v0M72 80v0'),
);
const padlock = group(
  limb('#b4bfcc', 2, 'M20 46L80 72M80 46L20 72M45 57C44 45 56 45 55 57'),
  shape(GOLD, 'M41 56H59V71H41'),
  line(INK, 2, 'M50 61V66'),
);

/** @type {Stroke} */
const opening = (pen) => {
  pen.globalCompositeOperation = 'destination-out';
  flat('#000', 'M21 101V38C21 8 79 8 79 38V101')(pen);
};

/** @param {Stroke[]} strokes */
function pixelsOf(strokes) {
  const pen = newPen(TEXELS, TEXELS);
  pen.scale(TEXELS / 100, TEXELS / 100);
  group(...strokes)(pen);
  return new Uint32Array(pen.getImageData(0, 0, TEXELS, TEXELS).data.buffer);
}

/** @param {Stroke[]} strokes @param {Stroke} [light] what shines by itself @returns {Texture} */
const texture = (strokes, light) => ({
  colors: pixelsOf(strokes),
  lights: light ? pixelsOf([flat('#000', 'M0 0H100V100H0'), light]) : null,
});

/** @param {Look} look */
function drawTextures({ stone, ground, rows, columns, roughness, fog, lamp, ornament }) {
  const bare = newPen(TEXELS, TEXELS);
  bare.scale(TEXELS / 100, TEXELS / 100);
  group(masonry(stone, rows, columns, roughness), grime)(bare);
  /** @type {Stroke} */
  const wall = (pen) => pen.drawImage(bare.canvas, 0, 0, 100, 100);
  const paving = masonry(ground, 2, 2, roughness * 1.2 + 0.4, 0);
  const stripes = [-75, -50, -25, 0, 25, 50, 75].map((x) => `M${x} 100l100-100`).join('');
  return {
    fog,
    wall: texture([wall]),
    ornament: texture([wall, ornament]),
    lamp: texture(
      [wall, limb('#3a3238', 2.6, 'M50 58V42'), shape('#4a4248', 'M44 38H56L53 45H47')],
      group(glow(lamp[0], 50, 34, 36), flame(50, 38, 0.75, lamp)),
    ),
    closed_door: texture([wall, planks, arch, limb(GOLD, 1.3, 'M66 57a4 4 0 1 0 .1 0')]),
    locked_door: texture([wall, planks, arch, padlock]),
    open_door: texture([wall, arch, opening]),
    floor: texture([paving]),
    threatened: texture(
      [paving],
      group(
        flat('#4a0a06', 'M0 0H100V100H0'),
        line('#b8340e', 7, stripes),
        line('#ff8a3a', 5, 'M2 2H98V98H2Z'),
      ),
    ),
    ceiling: texture([masonry([stone[0], stone[1] * 0.6, stone[2] * 0.5], 2, 2, roughness)]),
  };
}

/** @typedef {ReturnType<typeof drawTextures>} Textures */
/** @type {Map<string, Textures>} */
const drawn = new Map();

/** @param {string} theme */
export function texturesOf(theme) {
  const textures = drawn.get(theme) ?? drawTextures(LOOKS[theme] ?? LOOKS.cellars);
  drawn.set(theme, textures);
  return textures;
}
