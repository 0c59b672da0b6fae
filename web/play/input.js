// The keys of play, and clicks on the view and the map.
import { at, isHunted, nearestFirst, steps, tileAt } from './facts.js';
import { isTaken, keyOf, wishOf } from './keys.js';

const REPEAT_MILLISECONDS = 140;

/** What it means to point at a tile. @param {State} state @param {Place} place */
export function commandAt(state, place) {
  const { interaction } = state;
  const step = at(steps(state), place);
  if (interaction && interaction.kind !== 'close' && at([interaction], place))
    return interaction.kind === 'buy' && !isHunted(state)
      ? `take ${place.x} ${place.y}`
      : 'interact';
  if (step && isHunted(state)) return step.wish;
  const isLoot = at(state.items, place) || 'CL'.includes(tileAt(state, place));
  return `${isLoot ? 'take' : 'travel'} ${place.x} ${place.y}`;
}

/** @param {Host} host @param {Table} table */
export function listen(host, table) {
  const { signal, stage } = host;
  let nextRepeat = Infinity;
  let tabs = 0;

  /** @param {Monster} monster */
  function aim({ id, name }) {
    host.update({ target: id });
    table.change({ news: `Target: ${name}.` });
  }

  /** After one round of the monsters, Tab is the browser's again. @param {KeyboardEvent} event */
  function cycle(event) {
    const { latest, target } = host.model();
    const foes = nearestFirst(latest);
    if (++tabs > foes.length) return;
    const now = Math.max(
      foes.findIndex(({ id }) => id === target),
      0,
    );
    aim(foes[(now + foes.length + (event.shiftKey ? -1 : 1)) % foes.length]);
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const wish = wishOf(keyOf(event));
    if (!wish || isTaken(event)) return;
    const isFree = document.activeElement?.matches('body, [tabindex="-1"]');
    if (wish === 'aim') return void (isFree && cycle(event));
    if (!isFree && (wish === 'attack' || wish === 'fight')) return;
    event.preventDefault();
    tabs = 0;
    if (event.repeat && (table.desk.isBusy || event.timeStamp < nextRepeat)) return;
    nextRepeat = event.timeStamp + REPEAT_MILLISECONDS;
    stage.focus({ preventScroll: true });
    // An ending lies over the view, with the way on.
    if (wish === 'fight') stage.querySelector('a')?.focus();
    if (isFree || wish !== 'leave') table.wish(wish);
  }

  stage.tabIndex = -1;
  addEventListener('keydown', press, { signal });
  for (const scene of [host.view, host.map]) {
    scene.element.addEventListener('click', ({ clientX, clientY }) => {
      const { latest, target } = host.model();
      const place = scene.pick(clientX, clientY);
      const monster = latest.monsters.find(({ id }) => id === place?.monster);
      if (!place || table.desk.isBusy) return;
      if (!monster) table.wish(commandAt(latest, place));
      else if (monster.id === target) table.wish(`card ${target}`);
      else aim(monster);
    });
  }
  return { dropRepeats: () => void (nextRepeat = Infinity) };
}
