/** What playing reads of the game screen's state. */
interface PlayModel {
  id: string;
  manual: Manual;
  latest: State;
  shown: { state: State };
  target: number | null;
  isPlaying: boolean;
}

/** What the game screen lends to its dialogs and its controls. */
interface PlayHost {
  signal: AbortSignal;
  controls: HTMLElement;
  stage: HTMLElement;
  view: Scene;
  map: Scene;
  model(): PlayModel;
  update(patch: { target?: number | null }): void;
  accept(reply: Reply): void;
  fail(error: unknown): void;
}

type DialogName = 'inventory' | 'spells' | 'talents' | 'sheet' | 'map' | 'help';
