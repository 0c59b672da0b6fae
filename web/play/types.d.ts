type DialogName = 'inventory' | 'spells' | 'talents' | 'sheet' | 'map' | 'help';

/** A state, and the manual of its rules. */
interface Known {
  state: State;
  manual: Manual;
}

/** What is asked before a command, or a choice among commands. */
interface Question {
  title: string;
  text?: string[];
  answers: { label: string; note?: string; wish: string }[];
}

/** A spell, or a feature that can be used. */
interface Power {
  wish: string;
  name: string;
  cost: string;
  about: string;
}

/**
 * The state of the controls and the dialogs. A wish is a command of the API, or one of the page's
 * own, such as "open map".
 */
interface Desk {
  dialog: DialogName | 'card' | 'question' | null;
  question: Question | null;
  /** The monster of the card. */
  card: number;
  cursor: Spot;
  /** A command is on its way. */
  isBusy: boolean;
  /** What the last wish came to. */
  news: string;
  /** The last reply's, until a dialog is opened. */
  events: Entry[];
  /** For each command that has run out of things to do, what was known at the time. */
  exhausted: Record<string, string>;
  /** The wishes of the quick slots, as the player last set them. */
  slots: string[];
}

/** What the dialogs and the controls of one screen share. */
interface Table {
  desk: Desk;
  change(patch: Partial<Desk>): void;
  known(): Known;
  painters: (() => void)[];
  /** By a wish's first word. */
  grants: Record<string, (rest: string) => void>;
  /** Set where the game is played. */
  play?: (command: string, isAgreed: boolean) => void;
  wish(wish: string): void;
}

/** What a dialog holds. */
type Leaf = (known: Known, desk: Desk, canPlay: boolean) => Child;
type Item = Schemas['Item'];
type Term = Schemas['Term'];
type Kinded = string | { kind: string };

/** A question's title, the words of agreement, and its reasons. */
type Doubt = string[] | false | undefined;
/** One result of a batch. */
type Answer = Partial<Reply> & { error?: Schemas['Error']['error'] };
