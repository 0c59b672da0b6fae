// The hero's eye: from tiles to the screen, and back.
import { FACINGS } from '../base/places.js';

/** The eye is this far behind the middle of its tile, so that the tile ahead shows whole. */
export const SETBACK = 0.44;

/** @param {State} state @returns {Pose} */
export const poseOf = ({ player: { x, y, facing } }) => ({
  x,
  y,
  angle: (FACINGS.indexOf(facing) * Math.PI) / 2,
});

/** @param {Spot} from @param {Spot} to @param {number} share */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** An angle as the shortest turn. @param {number} angle */
export const shortest = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** @param {Pose} from @param {Pose} to @param {number} share @returns {Pose} */
export const poseBetween = (from, to, share) => ({
  ...between(from, to, share),
  angle: to.angle - shortest(to.angle - from.angle) * (1 - share),
});

/** @param {Pose} pose @param {{width: number, height: number}} size @returns {Camera} */
export function cameraAt({ x, y, angle }, { width, height }) {
  const forward = { x: Math.sin(angle), y: -Math.cos(angle) };
  return {
    x: x + 0.5 - forward.x * SETBACK,
    y: y + 0.5 - forward.y * SETBACK,
    angle,
    forward,
    width,
    height,
    focus: Math.min(height * 0.86, width * 0.58),
    horizon: height * 0.46,
  };
}

/** How far ahead of the eye the middle of a tile is, and how far to its right. @param {Camera} camera @param {Spot} tile */
export function relativeTo({ x, y, forward }, tile) {
  const [east, south] = [tile.x + 0.5 - x, tile.y + 0.5 - y];
  return {
    depth: east * forward.x + south * forward.y,
    side: south * forward.x - east * forward.y,
  };
}

/** The way through a column of the screen, one tile deep. @param {Camera} camera @param {number} column */
export function rayThrough({ forward, width, focus }, column) {
  const side = (column - width / 2) / focus;
  return { x: forward.x - forward.y * side, y: forward.y + forward.x * side };
}
