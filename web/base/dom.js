// Builds elements. Strings only ever become text, so nothing that a player wrote can be markup.

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function is a listener: `onclick`. False and null are left out.
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice('on'.length), value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {Child} child @returns {(Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === 'number' ? String(child) : child];
}

/** Replaces what an element holds. @param {Element} element @param {Child[]} children */
export const fill = (element, ...children) => element.replaceChildren(...nodesOf(children));

/** A player's own words, kept from turning the text round them right to left. @param {string} text */
export const theirs = (text) => h('bdi', {}, text);

/** @param {string} href @param {Child} text */
export const link = (href, text, kind = 'button') => h('a', { class: kind, href }, text);

/** @param {Child[][]} pairs Names and their values. @param {string} [kind] */
export function figures(pairs, kind) {
  const rows = pairs.map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value)));
  return h('dl', { class: kind }, rows);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Twelvedeep`;
}
