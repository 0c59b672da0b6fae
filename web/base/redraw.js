// Changes a box's children in place, so that focus, scrolling and a press under way all last.
import { h } from './dom.js';

/** @param {Node | undefined} node */
const idOf = (node) => (node instanceof HTMLElement ? node.dataset.id : undefined);

/** @param {Element} box @param {Element} model */
function match(box, model) {
  const wanted = [...model.childNodes];
  const ids = wanted.map(idOf);
  for (const old of [...box.children]) if (idOf(old) && !ids.includes(idOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const old = box.childNodes[index];
    if (!old || idOf(old) !== ids[index]) box.insertBefore(node, old ?? null);
    else if (old.nodeName !== node.nodeName || node.nodeName === 'CANVAS') old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) {
      for (const name of new Set([old, node].flatMap((each) => each.getAttributeNames()))) {
        const value = node.getAttribute(name);
        if (name === 'open' || value === old.getAttribute(name)) continue;
        // The page's policy forbids setting a style as an attribute.
        if (name === 'style') return old.replaceWith(node);
        if (value === null) old.removeAttribute(name);
        else old.setAttribute(name, value);
      }
      match(old, node);
    } else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (box.childNodes.length > wanted.length) box.lastChild?.remove();
}

/** As `fill`. An element keeps its first listeners, and one with `data-id` keeps to its item.
 * @param {Element} box @param {Child[]} children */
export function redraw(box, ...children) {
  const hasFocus = () => box.contains(document.activeElement);
  const hadFocus = hasFocus();
  match(box, h('div', {}, children));
  if (hadFocus && !hasFocus() && box instanceof HTMLElement && !box.closest('dialog')) {
    box.tabIndex = -1;
    box.focus({ preventScroll: true });
  }
}
