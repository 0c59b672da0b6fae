/** What a view or a map shows. */
interface Sight {
  state: State;
  manual: Manual;
  events: Entry[];
  /** A monster's id. */
  target: number | null;
  /** A tile that a map marks. */
  cursor?: { x: number; y: number } | null;
}

interface Picked {
  x: number;
  y: number;
  monster: number | null;
}

/** It fills the box that it is put in, which must have a size of its own. */
interface Scene {
  element: HTMLElement;
  show(sight: Sight): void;
  pick(clientX: number, clientY: number): Picked | null;
  stop(): void;
}

interface Spot {
  x: number;
  y: number;
}

interface Box extends Spot {
  width: number;
  height: number;
}

/** A pen that counts in CSS pixels, each of which is `density` of the canvas's own. */
interface Easel {
  pen: Pen;
  width: number;
  height: number;
  density: number;
}

/** A place in tiles, and an angle clockwise from north. */
interface Pose extends Spot {
  angle: number;
}

/** Where the eye is, the way that it looks, and its picture in CSS pixels. */
interface Camera extends Pose {
  forward: Spot;
  width: number;
  height: number;
  focus: number;
  horizon: number;
}

/** Something that stands on a tile. It is drawn at `at`, and `shift` tiles to the right of that. */
interface Prop {
  tile: Spot;
  at: Spot;
  shift: number;
  sprite: Sprite;
  isLoose?: boolean;
  isRemembered?: boolean;
  label?: string;
  monster?: Monster;
  isSlain?: boolean;
}

/** A prop on the screen: its square, the solid part of that, and the columns that no wall hides. */
interface Placed extends Prop {
  depth: number;
  square: Box;
  body: Box;
  spans: Box[];
}

/** What one request did to a monster, or to the hero. */
interface Blow {
  damage: number;
  healed: number;
  isMissed: boolean;
  isCritical: boolean;
  isSlain: boolean;
  hasStruck: boolean;
  damageType: string;
}

/** How far the animations have come, each from 0 to 1. A still one shows only the numbers. */
interface Moment {
  stride: number;
  age: number;
  isStill: boolean;
  blows: Map<number, Blow>;
}

type Terrain = ReturnType<typeof import('./terrain.js').terrainOf>;
type World = ReturnType<typeof import('./world.js').worldOf>;
type Plate = { box: Box; monster: Monster; body?: Box; isBrief: boolean };
type Raster = { pixels: Int32Array; columns: number; rows: number; horizon: number; focus: number };

/** Where tile 0, 0 is, and a tile's size, in the canvas's own pixels. */
type Grid = Spot & { cell: number };

/** `along` runs from 0 at the left of a face to 1. x and y are in the world's square. */
type Hit = Spot & { cell: number; depth: number; along: number; slant: number };
