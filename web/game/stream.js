// Follows a live game. The stream tells only which turn it is at: turns and notes are read as
// frames, so none is lost with a connection.
import { call, offline, pause, route, send } from '../base/api.js';
import { insist } from './store.js';

// The server says something every 15 seconds.
const LONGEST_SILENCE = 40_000;
const PAUSE_BETWEEN_STREAMS = 250;

/** @param {Store} store @param {Response} response @param {() => void} heard */
async function readTurns({ update }, { body }, heard) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const chunk = await reader?.read().catch(() => Promise.reject(offline()));
    if (!chunk || chunk.done) return;
    heard();
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    const id = lines.findLast((line) => line.startsWith('id:'));
    if (id) update({ lastTurn: Number(id.slice('id:'.length)) });
  }
}

/** Gives true once the game will take no more turns. @param {Store} store @param {() => void} connected */
async function listen(store, connected) {
  const { id, lastTurn } = store.model();
  const line = new AbortController();
  const signal = AbortSignal.any([store.signal, line.signal]);
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(offline()), LONGEST_SILENCE);
  };
  // A browser has only six connections to a server, so a hidden tab gives its own up.
  document.addEventListener('visibilitychange', () => line.abort(), { signal });
  try {
    heard();
    const headers = { 'Last-Event-ID': String(lastTurn) };
    const response = await send(route`games/${id}/stream?fields=`, { headers, signal });
    connected();
    await readTurns(store, response, heard);
    return response.status === 204;
  } catch (error) {
    if (document.hidden) return false;
    throw error;
  } finally {
    clearTimeout(timer);
    line.abort();
  }
}

/** @param {Store} store */
export async function followStream(store) {
  const { signal } = store;
  while (document.hidden || !(await insist(store, (connected) => listen(store, connected)))) {
    await pause(PAUSE_BETWEEN_STREAMS, signal);
  }
  /** @type {Reply} */
  const { state } = await insist(store, () => call(route`games/${store.model().id}`, { signal }));
  store.update({ latest: state, isOver: true });
}
