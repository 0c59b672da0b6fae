// The walls, floors, ceilings and doors of each theme, as squares of pixels for the ray caster.
import { flame, skull } from './parts.js';
import { BONE, GOLD, INK, at, dot, ellipse, flat, glow, group, limb, line, shape } from './pen.js';
import { newPen } from './pictures.js';

export const TEXELS = 256;
export const LEVELS = 5;
/** The share of an open door's width that each of its posts takes. */
export const POST = 0.13;
const ALL = 'M0 0H100V100H0';

/** @type {Record<string, Look>} */
const LOOKS = {
  cellars: {
    stone: [17, 28, 38],
    ground: [32, 12, 36],
    rows: 8,
    columns: 4,
    roughness: 0.7,
    torch: [1.3, 1.1, 0.86],
    trim: group(shape('#4d301a', 'M-5-5H105V8H-5'), line('#2a180c', 0.6, 'M0 3H38M52 5H96')),
    roof: group(shape('#4d301a', 'M-5 42H105V58H-5'), shape('#4d301a', 'M42-5H58V105H42')),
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
    torch: [1.08, 1.14, 1.04],
    trim: group(
      shape('#3c4c4a', 'M-5-5H105V5L92 7L87 24L81 8L63 5L58 15L52 6L33 8L27 29L20 7L9 13L5 5H-5'),
      flat('#4c7a3a90', 'M0 100V95Q12 86 24 95Q40 91 52 97Q72 84 86 94L100 95V100'),
    ),
    roof: group(),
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
    torch: [1.08, 1.06, 1.1],
    trim: group(
      shape('#6c7080', 'M-5 88H105V105H-5'),
      shape('#6c7080', 'M-5 5H105V17H-5'),
      line('#30323e', 1.2, `M0 14${'h4v-6h6v3h-3v3h5.5'.repeat(8)}`),
    ),
    roof: limb('#4c505e', 6, 'M0 0L100 100M100 0L0 100'),
    lamp: ['#5aa8ff', '#e8f6ff'],
    ornament: group(
      shape('#14121c', 'M30 60V36Q50 10 70 36V60'),
      at({ x: 50 }, skull('#14121c', 48, 0.8)),
      shape('#8a8e9c', 'M26 59H74V64H26'),
    ),
  },
  sanctum: {
    stone: [264, 26, 23],
    ground: [262, 18, 25],
    rows: 3,
    columns: 2,
    roughness: 0,
    torch: [1.2, 1.08, 1.25],
    trim: group(
      flat('#d8c0ff14', 'M18 0H40L12 100H-10M48 0H54L26 100H20M84 0H96L68 100H56'),
      limb('#b08a3a', 1.4, 'M-5 11H105M-5 89H105'),
    ),
    roof: line('#8a6a30', 1.4, 'M50 8L92 50L50 92L8 50Z'),
    inlay: line('#a8843c', 1, `M50 22L78 50L50 78L22 50Z${ellipse(50, 50, 8)}`),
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
    flat(`hsl(${hue} ${saturation}% ${lightness / 3}%)`, ALL)(pen);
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
        const outline = `M${corners.join('L')}Z`;
        const path = new Path2D(outline);
        pen.save();
        pen.clip(path);
        pen.fillStyle = `hsl(${hue + chance * 12 - 6} ${saturation}% ${lightness + chance * 11 - 5}%)`;
        pen.fill(path);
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

const DOORWAY = 'M8 101V30C8-3 92-3 92 30V101';
const arch = group(
  line(INK, 11, DOORWAY),
  line('#847d84', 9, DOORWAY),
  line(INK, 0.8, 'M3 78H13M3 55H13M3 32H13M87 78H97M87 55H97M87 32H97'),
  line(INK, 0.8, 'M19 7L24 15M81 7L76 15M44 0L45 10M56 0L55 10'),
);
const planks = group(
  flat('#74451f', DOORWAY),
  line('#5c3516', 5, 'M31 12V100M56 8V100M81 14V100'),
  line('#2e1a0c', 0.9, 'M25 12V100M37.5 8V100M50 6V100M62.5 8V100M75 12V100'),
  limb('#4a4852', 4, 'M10 32H90M10 80H90'),
  line('#a8a6b2', 1.6, `M6 32${'m12.5 0v0'.repeat(6)}M6 80${'m12.5 0v0'.repeat(6)}`),
);
const padlock = group(
  limb('#b4bfcc', 2, 'M13 42L87 74M87 42L13 74M45 57C44 45 56 45 55 57'),
  shape(GOLD, 'M41 56H59V71H41'),
  line(INK, 2, 'M50 61V66'),
);

/** @type {Stroke} */
const opening = (pen) => {
  pen.globalCompositeOperation = 'destination-out';
  flat('#000', 'M13 101V30C13 3 87 3 87 30V101')(pen);
};

const spiral = group(
  ...Array.from({ length: 12 }, (_, step) =>
    at(
      { x: 50, y: 50, degrees: step * 30 },
      shape(`hsl(212 ${10 + step * 5}% ${62 - step * 5}%)`, 'M0 0H42A42 42 0 0 1 36.4 21'),
    ),
  ),
  limb('#a5a2ae', 5, ellipse(50, 50, 44)),
);
const STRIPES = [-75, -50, -25, 0, 25, 50, 75].map((x) => `M${x} 100l100-100`).join('');

/** At each level of detail, half as wide as at the last. @param {Stroke[]} strokes */
function levelsOf(strokes) {
  let pen = newPen(TEXELS, TEXELS, true);
  pen.scale(TEXELS / 100, TEXELS / 100);
  group(...strokes)(pen);
  return Array.from({ length: LEVELS }, (_, level) => {
    const [size, larger] = [TEXELS >> level, pen.canvas];
    pen = newPen(size, size, true);
    pen.drawImage(larger, 0, 0, size, size);
    return new Int32Array(pen.getImageData(0, 0, size, size).data.buffer);
  });
}

/** @param {Stroke[]} strokes @param {Stroke} [light] What shines by itself. @returns {Texture} */
const texture = (strokes, light) => ({
  colors: levelsOf(strokes),
  lights: light ? levelsOf([flat('#000', ALL), light]) : null,
});

/** Draws some strokes once and gives them a grain, for several textures. @param {Stroke[]} strokes @returns {Stroke} */
function weathered(...strokes) {
  const bare = newPen(TEXELS, TEXELS, true);
  bare.scale(TEXELS / 100, TEXELS / 100);
  group(...strokes)(bare);
  const image = bare.getImageData(0, 0, TEXELS, TEXELS);
  for (let texel = 0; texel < TEXELS * TEXELS; texel++) {
    const [x, y] = [texel % TEXELS, Math.floor(texel / TEXELS)];
    const grain = 0.91 + noise(x, y) * 0.11 + noise(x >> 2, y >> 1) * 0.07;
    for (let channel = 0; channel < 3; channel++) image.data[4 * texel + channel] *= grain;
  }
  bare.putImageData(image, 0, 0);
  return (pen) => pen.drawImage(bare.canvas, 0, 0, 100, 100);
}

/** @param {Look} look */
function drawTextures({ stone, ground, rows, columns, roughness, lamp, ...look }) {
  const wall = weathered(masonry(stone, rows, columns, roughness), look.trim, grime);
  const paving = weathered(
    masonry(ground, 2, 2, roughness * 0.6 + 0.4, 0),
    look.inlay ?? group(),
    line('#0002', 3, `${ALL}Z`),
    line('#0002', 7, `${ALL}Z`),
  );
  const vault = masonry([stone[0], stone[1] * 0.6, stone[2] * 0.6], 4, 3, roughness);
  const ceiling = weathered(vault, look.roof);
  return {
    torch: look.torch,
    lampColor: [1, 3, 5].map((digit) => parseInt(lamp[0].slice(digit, digit + 2), 16) / 255),
    wall: texture([wall]),
    ornament: texture([wall, look.ornament]),
    lamp: texture(
      [wall, limb('#3a3238', 2.6, 'M50 58V42'), shape('#4a4248', 'M44 38H56L53 45H47')],
      group(glow(lamp[0], 50, 32, 34), flame(50, 38, 0.75, lamp)),
    ),
    closed_door: texture([wall, planks, arch, limb(GOLD, 1.3, ellipse(72, 58, 4))]),
    locked_door: texture([wall, planks, arch, padlock]),
    open_door: texture([wall, arch, opening]),
    floor: texture([paving]),
    stairs: texture([paving, spiral], glow('#2a8ad8', 50, 50, 48)),
    entrance: texture([paving], glow('#8a8468', 50, 50, 46)),
    threatened: texture(
      [paving, flat('#100a', ALL)],
      group(flat('#280404', ALL), line('#a8340c', 7, STRIPES), line('#d8701e', 3, 'M2 2H98V98H2Z')),
    ),
    ceiling: texture([ceiling]),
    shaft: texture([ceiling, limb('#847d84', 5, ellipse(50, 50, 30))], dot('#d8d0a8', 50, 50, 27)),
  };
}

/** @typedef {ReturnType<typeof drawTextures>} Textures */
/** @type {Map<Look, Textures>} */
const drawn = new Map();

/** @param {string} theme */
export function texturesOf(theme) {
  const look = LOOKS[theme] ?? LOOKS.crypts;
  const textures = drawn.get(look) ?? drawTextures(look);
  drawn.set(look, textures);
  return textures;
}
