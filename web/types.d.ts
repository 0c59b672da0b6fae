// The types that the page's JSDoc names. Those of the wire are generated from openapi.yaml.
type Schemas = import('twelvedeep-api').components['schemas'];
type State = Required<Schemas['State']>;
type Manual = Schemas['Rules'];
type Entry = Schemas['Entry'];
type Monster = Schemas['Monster'];
type Reply = Omit<Schemas['Reply'], 'state'> & { state: State };

type Child = Node | string | number | false | null | undefined | Child[];
type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: any) => unknown)
>;
type Query = Record<string, string | number | null | undefined>;

interface Ask {
  method?: string;
  query?: Query;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  signal?: AbortSignal;
}

/** One stay on a screen. */
interface Visit {
  root: HTMLElement;
  /** What the address has in its one variable place, or "". */
  part: string;
  query: URLSearchParams;
  /** Aborted when the viewer leaves. */
  signal: AbortSignal;
  /** Replaces the screen with an ApiError, as a rejection of `show` does. */
  fail(error: unknown): void;
}

interface Route {
  path: RegExp;
  section: string;
  show(visit: Visit): Promise<void>;
}

type Pen = CanvasRenderingContext2D;
type Stroke = (pen: Pen) => void;
