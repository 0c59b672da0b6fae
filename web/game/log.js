// The log up to the turn shown, with each note before what it led to.
import { h, theirs } from '../base/dom.js';
import { address } from '../base/router.js';
import { number } from '../base/words.js';
import { keyedRows } from './redraw.js';

/** @param {Line} line @param {Model} model @param {Playback | null} playback */
function rowOf({ turn, action, note, events }, { id }, playback) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    playback?.go(turn);
  };
  // The timeline takes the keyboard to any turn, so these are not sixty more stops for Tab.
  const link = { href: address(`games/${id}`, { turn }), tabindex: -1, onclick };
  return h(
    'li',
    {},
    h(
      playback ? 'a' : 'span',
      { class: 'turn figures', ...(playback && link) },
      `Turn ${number(turn)}`,
    ),
    playback && action && h('code', {}, action),
    note !== null && h('blockquote', {}, h('b', {}, 'Note'), theirs(note)),
    events.map(({ tone, text }) => h('p', { class: tone }, text)),
  );
}

/** @param {Model} first @param {Playback | null} playback @returns {Panel} */
export function createLog(first, playback) {
  const list = h('ol');
  const box = h(
    'div',
    { class: 'game-scroll', tabindex: 0, role: 'log', 'aria-label': 'Log' },
    list,
  );
  const none = h('p', { class: 'dim' }, 'Nothing has happened lately.');
  const showRows = keyedRows(
    list,
    (/** @type {Line} */ { turn }) => turn,
    (line) => ({ element: rowOf(line, first, playback) }),
  );
  box.append(none);
  box.ariaLive = playback ? 'off' : 'polite';
  return {
    element: h('section', { class: 'game-log panel' }, h('h2', {}, 'Log'), box),
    render({ lines, shown }) {
      const since = shown.events[0]?.turn ?? shown.turn;
      showRows(lines).forEach(({ element }, index) =>
        element.classList.toggle('now', lines[index].turn >= since),
      );
      none.hidden = lines.length > 0;
    },
  };
}
