// What /rules says. The page holds no rules of its own.
import { call } from './api.js';
import { phrase } from './words.js';

/** @type {Map<number, Manual>} */
const manuals = new Map();

/** @param {number} rules @param {AbortSignal} signal */
export async function manualOf(rules, signal) {
  /** @type {Manual} */
  const manual = manuals.get(rules) ?? (await call('rules', { query: { rules }, signal }));
  manuals.set(rules, manual);
  return manual;
}

/** @param {AbortSignal} signal */
export async function newestManual(signal) {
  /** @type {Schemas['Index']} */
  const index = await call('', { signal });
  return manualOf(index.rules, signal);
}

/**
 * @template {{kind: string}} Row
 * @param {Row[] | undefined} rows One of the manual's lists, which older rules may lack.
 * @param {string} kind
 */
export const lookUp = (rows, kind) => rows?.find((row) => row.kind === kind);

/** @param {{kind: string, name: string}[] | undefined} rows @param {string} kind */
export const nameOf = (rows, kind) => lookUp(rows, kind)?.name ?? phrase(kind);
