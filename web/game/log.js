// The log up to the turn shown, with each note before what it led to.
import { h, theirs } from '../base/dom.js';
import { number } from '../base/words.js';
import { keyedRows, titled } from './rows.js';

/** @param {Playback | null} playback @returns {Panel} */
export function createLog(playback) {
  /** @param {Line} line */
  function rowOf({ turn, action, note, events }) {
    // The timeline takes the keyboard to any turn, so these are not sixty more stops for Tab.
    const jump = playback ? { tabindex: -1, onclick: () => playback.go(turn) } : {};
    const when = h(playback ? 'button' : 'span', { class: 'turn', ...jump }, 'Turn ', number(turn));
    const why = note !== null && h('blockquote', {}, h('b', {}, 'Note'), theirs(note));
    const what = events.map(({ tone, text }) => h('p', { class: tone }, text));
    return { element: h('li', {}, when, h('code', {}, action), why, what) };
  }
  const list = h('ol');
  const showRows = keyedRows(list, 'turn', rowOf);
  const element = titled('log', 'Log', list, 'Nothing has happened lately.');
  Object.assign(list.parentElement ?? {}, { role: 'log', ariaLive: playback ? 'off' : 'polite' });
  return {
    element,
    render({ lines, shown }) {
      const since = shown.events[0]?.turn ?? shown.turn;
      for (const [line, row] of showRows(lines))
        row.element.className = line.turn < since ? '' : 'now';
    },
  };
}
