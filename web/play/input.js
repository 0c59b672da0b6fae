// The keys of play, and clicks on the view and the map.
import { at } from '../base/places.js';
import { isHunted, nearestFirst, steps, tileAt } from './facts.js';
import { isTaken, keyOf, wishOf } from './keys.js';

const REPEAT_MILLISECONDS = 140;

/** What it means to point at a tile. @param {State} state @param {Spot} place */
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
  const dropRepeats = () => void (nextRepeat = Infinity);

  table.grants.aim = (id) => {
    const monster = host.model().latest.monsters.find((each) => each.id === Number(id));
    host.update({ target: Number(id) });
    table.change({ dialog: null, news: `Target: ${monster?.name}.` });
  };

  /** After one round of the monsters, Tab is the browser's again. @param {KeyboardEvent} event */
  function cycle(event) {
    const { latest, target } = host.model();
    const foes = nearestFirst(latest);
    tabs = (tabs + 1) % (foes.length + 1);
    if (!tabs) return;
    const now = Math.max(
      foes.findIndex(({ id }) => id === target),
      0,
    );
    table.wish(`aim ${foes.at((now + (event.shiftKey ? -1 : 1)) % foes.length)?.id}`);
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const wish = wishOf(keyOf(event));
    if (!wish || isTaken(event)) return;
    const isOn = (/** @type {string} */ selector) => document.activeElement?.matches(selector);
    const isFree = isOn('body, [tabindex="-1"]');
    if (wish === 'aim') return void (isFree && cycle(event));
    if (isOn('a, button') && (wish === 'attack' || wish === 'fight')) return;
    if (isOn('[tabindex="0"]:focus-visible') && /Arrow(Up|Down)/.test(event.key)) return;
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
  addEventListener('keyup', dropRepeats, { signal });
  for (const scene of [host.view, host.map]) {
    scene.element.addEventListener('click', ({ clientX, clientY }) => {
      const { latest, target } = host.model();
      const place = scene.pick(clientX, clientY);
      if (!place || table.desk.isBusy) return;
      if (place.monster === null) table.wish(commandAt(latest, place));
      else table.wish(`${place.monster === target ? 'card' : 'aim'} ${place.monster}`);
    });
  }
  return { dropRepeats };
}
