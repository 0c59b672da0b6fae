// The keyboard. Each row has a wish, the key that is shown for it, its words, and its other keys.

export const KEYS = {
  Moving: [
    ['move forward', 'W', 'Step forward', '↑'],
    ['move back', 'S', 'Step back', '↓'],
    ['turn left', 'A', 'Turn left', '←'],
    ['turn right', 'D', 'Turn right', '→'],
    ['move left', ',', 'Sidestep left', 'Shift+←'],
    ['move right', '.', 'Sidestep right', 'Shift+→'],
    ['turn around', 'T', 'Turn around'],
    ['explore', 'O', 'Explore'],
    ['take', 'V', 'Take the nearest loot'],
    ['travel stairs', 'G', 'Walk to the stairs', '>'],
    ['descend', 'N', 'Walk there, and go down'],
  ],
  Acting: [
    ['fight', 'Enter', 'Close in and fight'],
    ['attack', 'Space', 'Attack once, or shoot'],
    ['interact', 'E', 'Open, take, buy, accept'],
    ['quick', '1-7', 'Use a quick slot'],
    ['choose feature', 'F', 'Use a feature'],
    ['choose potion', 'Q', 'Drink a potion'],
    ['aim', 'Tab', 'Choose a target'],
    ['hold', 'H', 'Let a monster come'],
    ['wait', 'Z', 'Wait'],
    ['search', 'X', 'Search'],
    ['choose rest', 'R', 'Rest'],
  ],
  Looking: [
    ['open inventory', 'I', 'Inventory'],
    ['open spells', 'B', 'Spells and features'],
    ['open talents', 'L', 'Talents'],
    ['open sheet', 'C', 'Character'],
    ['open map', 'M', 'Map'],
    ['scroll -1', 'K', 'Log up', 'PageUp'],
    ['scroll 1', 'J', 'Log down', 'PageDown'],
    ['open help', '?', 'Help'],
    ['leave', 'Esc', 'Close, or leave'],
  ],
};

/** Those of the timeline, which grants them itself. */
export const REPLAY_KEYS = [
  ['', 'Space', 'Play, or pause'],
  ['', '←', 'One turn back, on', '→'],
  ['', '↓', '100 turns back, on', '↑'],
  ['', 'Home', 'First turn, last', 'End'],
  ['', '-', 'Slower, faster', '+'],
  ['', 'F', 'Next fight, previous', 'Shift+F'],
  ['', 'N', 'Next note, previous', 'Shift+N'],
];

const ROWS = Object.values(KEYS).flat();
/** @type {Record<string, string>} */
const NAMES = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Comma: ',',
  Period: '.',
};

/** "" with a modifier of the browser's. A letter of another script counts by its place. @param {KeyboardEvent} event */
export function keyOf({ key = '', code, shiftKey, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey) return '';
  if (/^[^ -~]$/.test(key)) return NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return shiftKey && '←→'.includes(name) ? `Shift+${name}` : name;
}

/** @param {string} key */
export const wishOf = (key) =>
  /^[1-7]$/.test(key) ? `quick ${key}` : ROWS.find((row) => row[1] === key || row[3] === key)?.[0];

/** @param {string} wish */
export const rowOf = (wish) => ROWS.find((row) => row[0] === wish) ?? [];

/** Whether a key is for a field, or a dialog. @param {Event} event */
export const isTaken = ({ target, defaultPrevented }) =>
  defaultPrevented || (target instanceof Element && target.closest('input, select, dialog'));
