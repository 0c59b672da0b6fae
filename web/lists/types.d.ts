/** A game as a list gives it. One on a scorecard that closed before its end is `unfinished`. */
type Listed = Omit<Schemas['GameList']['games'][number], 'status'> & { status: string };
type Listing = { games: Listed[]; next: string | null };
type Standing = Schemas['Leaderboard']['entries'][number];
type Score = Schemas['ClassResult'];
type Axis = { ticks: number[]; place(score: number): string };
