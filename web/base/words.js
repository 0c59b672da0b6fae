// Numbers and kinds as people read them.

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/** "game_over" gives "Game over". @param {string} kind */
export const phrase = (kind) => kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' ');

/** @type {Record<string, string>} */
export const STATUSES = {
  playing: 'In progress',
  victory: 'Victory',
  game_over: 'Died',
  timed_out: 'Out of turns',
};

/** @param {string} status */
export const statusName = (status) => STATUSES[status] ?? phrase(status);

/** As "2 ahead, 1 left". @param {Monster} monster */
export const bearing = ({ ahead, right }) =>
  [
    ahead && `${Math.abs(ahead)} ${ahead > 0 ? 'ahead' : 'behind'}`,
    right && `${Math.abs(right)} ${right > 0 ? 'right' : 'left'}`,
  ]
    .filter(Boolean)
    .join(', ');

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
