// Numbers and kinds as people read them.

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/** "game_over" gives "Game over". @param {string} kind */
export const phrase = (kind) => kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' ');

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
