/** `height` is that of the figure's box, in walls. */
interface Sprite {
  height: number;
  figure: Stroke[];
}

/** The solid part of a figure, in shares of its box. */
interface Outline extends Box {
  covers(x: number, y: number): boolean;
}

/** How a theme looks. Its strokes are in a box of 100. */
interface Look {
  /** Hue, saturation and lightness. */
  stone: number[];
  ground: number[];
  rows: number;
  columns: number;
  roughness: number;
  /** The red, green and blue of the hero's light. */
  torch: number[];
  /** The outer and inner colors of a flame on a wall. */
  lamp: [string, string];
  /** On every wall, on some walls, on the ceiling, and on the floor. */
  trim: Stroke;
  ornament: Stroke;
  roof: Stroke;
  inlay?: Stroke;
}

/** Pixels for each level of detail. */
interface Texture {
  colors: Int32Array[];
  lights: Int32Array[] | null;
}
