/** `height` is that of the figure's box, in walls. */
interface Sprite {
  height: number;
  figure: Stroke[];
}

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
