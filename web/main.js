// Wires the addresses to their screens.
import { startRouter } from './base/router.js';
import { showGame, showPlay } from './screens/game.js';
import { showGames } from './screens/games.js';
import { showLeaderboards } from './screens/leaderboards.js';
import { showNewGame } from './screens/new-game.js';
import { showScorecard } from './screens/scorecard.js';

startRouter([
  { path: /^(?:games)?$/, section: 'games', show: showGames },
  { path: /^games\/([\w-]+)$/, section: 'games', show: showGame },
  { path: /^play\/([\w-]+)$/, section: 'new', show: showPlay },
  { path: /^new$/, section: 'new', show: showNewGame },
  { path: /^leaderboards(?:\/([\w-]+))?$/, section: 'leaderboards', show: showLeaderboards },
  { path: /^scorecards\/([\w-]+)$/, section: 'leaderboards', show: showScorecard },
]);
