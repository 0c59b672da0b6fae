// The game screen's state, and what it offers to the modules that it holds.

/** A turn, and what led to it. */
interface Line {
  turn: number;
  action: string | null;
  note: string | null;
  events: Entry[];
}

interface Frame extends Line {
  state: State;
}

interface Model {
  id: string;
  manual: Manual;
  /** The newest state that the page has read. In play it is the one shown. */
  latest: State;
  shown: Frame;
  /** A monster in sight, or null. */
  target: number | null;
  /** The viewer plays, and does not watch. */
  isPlaying: boolean;
  /** The log, up to the turn shown. */
  lines: Line[];
  /** The game's present turn, whose frame may not have been read. */
  lastTurn: number;
  /** The turn to show, as soon as its frame has come. */
  wanted: number;
  motion: 'paused' | 'running' | 'following';
  /** In turns a second. */
  speed: number;
  /** No more turns will come: the game has ended, or its scorecard has closed. */
  isOver: boolean;
  /** Why requests are being tried again, or "". */
  trouble: string;
  /** What came of the viewer's last wish, or "". */
  message: string;
  mayFork: boolean;
  /** Why the viewer may not play this game, or "". */
  barred: string;
  survey: Survey;
}

/** What the timeline draws, by turn. The first `length` turns have been read. */
interface Survey {
  length: number;
  hp: Uint16Array;
  score: Uint32Array;
  floor: Uint8Array;
  marks: Uint8Array;
}

interface Store {
  signal: AbortSignal;
  model(): Model;
  /** Asks for a redraw. */
  update(patch: Partial<Model>): void;
  /** Replaces the screen with an ApiError. */
  fail(error: unknown): void;
}

interface Host extends Store {
  /** An empty box under the view. */
  controls: HTMLElement;
  /** Positioned, over the view. */
  stage: HTMLElement;
  view: Scene;
  map: Scene;
  /** Takes the reply to an action, or the state that came with `stale_turn`. */
  accept(reply: Pick<Reply, 'state' | 'events'>): void;
}

interface Panel {
  element: HTMLElement;
  render(model: Model): void;
}

type Playback = ReturnType<typeof import('./playback.js').startPlayback>;
