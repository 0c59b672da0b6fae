// The known tiles round the hero, as the ray caster needs them: textures and light.
import { noise, texturesOf } from '../art/textures.js';

/** The world is a square of this many tiles, with the hero in the middle and a dark edge. */
export const SPAN = 32;
export const [OPEN, ARCH, WALL, DARK] = [0, 1, 2, 3];

/** @type {Record<string, number>} */
const SHAPES = { unknown: DARK, wall: WALL, closed_door: WALL, locked_door: WALL, open_door: ARCH };
const [LAMPS, ORNAMENTS] = [0.11, 0.2];

/** @param {Sight} sight @param {Terrain} terrain */
export function worldOf({ state }, terrain) {
  const textures = texturesOf(state.theme);
  const [left, top] = [state.player.x - SPAN / 2, state.player.y - SPAN / 2];
  const shapes = new Uint8Array(SPAN * SPAN).fill(DARK);
  const brightness = new Float32Array(SPAN * SPAN).fill(-0.4);
  const lamplight = new Float32Array(SPAN * SPAN);
  /** @type {Texture[][]} */
  const [faces, floors, ceilings] = [textures.wall, textures.floor, textures.ceiling].map((plain) =>
    Array(SPAN * SPAN).fill(plain),
  );

  for (let cell = SPAN; cell < SPAN * (SPAN - 1); cell++) {
    const [x, y] = [left + (cell % SPAN), top + Math.floor(cell / SPAN)];
    const name = terrain.nameAt(x, y);
    if (name === 'unknown' || (cell + 1) % SPAN < 2) continue;
    shapes[cell] = SHAPES[name] ?? OPEN;
    brightness[cell] = (terrain.isInSight(x, y) ? 1 : 0.55) * (name === 'wall' ? 0.62 : 1);
    if (name === 'stairs' || name === 'entrance') floors[cell] = textures[name];
    if (name === 'entrance') ceilings[cell] = textures.shaft;
    if (name === 'closed_door' || name === 'locked_door' || name === 'open_door') {
      faces[cell] = textures[name];
    } else if (name === 'wall') {
      const chance = noise(x + 64 * state.floor, y);
      if (chance < ORNAMENTS) faces[cell] = chance < LAMPS ? textures.lamp : textures.ornament;
      if (chance < LAMPS)
        for (const step of [0, 1, -1, SPAN, -SPAN]) lamplight[cell + step] += step ? 0.5 : 0.8;
    }
  }
  for (const { x, y } of terrain.threatened) {
    floors[(y - top) * SPAN + x - left] = textures.threatened;
  }
  return { left, top, shapes, brightness, lamplight, faces, floors, ceilings, textures };
}
