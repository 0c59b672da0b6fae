// Playing: keys, clicks and taps become commands, one at a time.
import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { ground, isAlarming, newsOf } from './advice.js';
import { barring, controls, prompt } from './controls.js';
import { effectOf, mayPlay, potions } from './facts.js';
import { listen } from './input.js';
import { assigned, quickSlots } from './powers.js';
import { caution, CHOICES } from './questions.js';
import { sendCommand } from './sender.js';
import { serve, tableOf } from './table.js';

const MOST_QUEUED = 3;
const BARS = ['read_only', 'scorecard_closed'];
const DEAD_ENDS = ['explored', 'nothing_to_explore', 'nothing_to_take', 'no_path'];

/** Names the target, in a command that takes one. @param {Known} known @param {string} command @param {number | null} target */
function aimed(known, command, target) {
  const takesOne =
    command === 'fight' ||
    (command === 'attack' && known.state.player.range > 1) ||
    ['single', 'burst'].includes(effectOf(known, command)?.shape ?? '');
  const isSeen = known.state.monsters.some(({ id }) => id === target);
  return takesOne && isSeen ? `${command} ${target}` : command;
}

/** @param {Host} host */
export function attachPlay(host) {
  const table = tableOf(host);
  const { known } = table;
  const canPlay = () => mayPlay(host.model());
  const tell = (/** @type {string} */ news) => table.change({ news });
  /** @type {string[]} */
  let queue = [];
  let isLost = false;
  const dropKeys = () => ((queue = []), input.dropRepeats());

  /** @param {string} command */
  async function send(command) {
    const { id, latest: before, target } = host.model();
    const answer = await sendCommand(host, aimed(known(), command, target), before.turn, () => {
      isLost = true;
      tell('The server does not answer. Trying again: your move will be played once.');
    });
    const { error, state = before, events = [] } = answer;
    const reply = { ...answer, id, state, events };
    const code = error?.code ?? answer.stopped ?? '';
    const moved = isLost ? '' : 'The game had moved on elsewhere. You have now caught up.';
    const said = table.desk.dialog ? events.map(({ text }) => text).join(' ') : '';
    const isAlarm = isAlarming(before, reply);
    if (answer.state) host.accept(reply);
    if (error && BARS.includes(code)) {
      host.update({ barred: error.message });
      return table.change({ isBusy: false, dialog: null });
    }
    if (error || isLost || isAlarm) dropKeys();
    table.change({
      isBusy: false,
      events,
      news: code === 'stale_turn' ? moved : (error?.message ?? (said || newsOf(before, reply))),
      ...(isAlarm && !error && { dialog: null }),
      ...(DEAD_ENDS.includes(code) && {
        exhausted: { ...table.desk.exhausted, [command]: ground(state, command) },
      }),
    });
  }

  /** @param {Question} question */
  function ask(question) {
    dropKeys();
    table.change({ dialog: 'question', question, news: '' });
  }

  table.play = (command, isAgreed) => {
    if (!canPlay()) return;
    if (table.desk.isBusy) {
      // By the time that the answer has come, an item's number may be another's.
      if (queue.length < MOST_QUEUED && !/^(use|equip|drop) /.test(command)) queue.push(command);
      return;
    }
    const question = !isAgreed && caution(known(), command);
    if (question) return ask(question);
    const keepsDialog = /^(equip|unequip|drop) /.test(command);
    table.change({ isBusy: true, news: '', ...(!keepsDialog && { dialog: null }) });
    send(command).then(() => {
      isLost = false;
      const next = queue.shift();
      if (next) table.wish(next);
    }, host.fail);
  };

  const slotsName = `twelvedeep-slots ${known().state.player.class}`;
  table.change({
    slots: localStorage.getItem(slotsName)?.split(',') ?? [],
    news: known().state.turn ? '' : 'Follow the lit button, or go your own way.',
  });
  table.grants = {
    ...table.grants,
    agree: (command) => table.play?.(command, true),
    choose(what) {
      if (!canPlay()) return;
      const question = CHOICES[what](known());
      const [first, second] = question.answers;
      if (!first) tell(`You have no ${what} to use.`);
      else if (second || (what === 'potion' && !potions(known())[0].heals)) ask(question);
      else table.wish(first.wish);
    },
    quick(key) {
      const power = quickSlots(known(), table.desk)[Number(key) - 1];
      if (power) table.wish(power.wish);
      else tell(`Quick slot ${key} is empty. B shows what it can hold.`);
    },
    assign(order) {
      table.change({ slots: assigned(known(), table.desk, order) });
      localStorage.setItem(slotsName, table.desk.slots.join());
    },
    leave: () =>
      ask({
        title: 'Leave this game?',
        text: ['Every turn is saved. You can go on with it later.'],
        answers: [{ label: 'Leave', wish: 'quit' }],
      }),
    quit: () => void (location.hash = '#/games'),
  };

  const box = h('div', { class: 'play-controls' });
  const news = h('p', { class: 'play-news', role: 'status' });
  const prompts = h('div', { class: 'play-prompt', 'aria-live': 'polite' });
  host.controls.append(box);
  host.stage.append(h('div', { class: 'play-over' }, news, prompts));
  for (const each of [box, prompts]) {
    serve(each, table);
    // A click leaves the focus where it is, so that Space and Enter go on attacking.
    each.addEventListener('mousedown', (event) => event.preventDefault());
  }
  const input = listen(host, table);

  /** @type {unknown[]} */
  let drawn = [];
  function render() {
    const { desk } = table;
    const { id, latest, barred } = host.model();
    if (drawn[0] === latest && drawn[1] === desk && drawn[2] === barred) return;
    drawn = [latest, desk, barred];
    box.ariaBusy = `${desk.isBusy}`;
    redraw(box, canPlay() ? controls(known(), desk) : barred && barring(id, barred));
    redraw(prompts, canPlay() && prompt(known()));
    redraw(news, !desk.dialog && desk.news);
  }
  table.painters.push(render);
  return { render };
}
