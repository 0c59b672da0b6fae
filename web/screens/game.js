/** @param {Visit} visit */
export async function showGame({ root }) {
  root.replaceChildren();
}
/** @param {Visit} visit */
export async function showPlay({ root }) {
  root.replaceChildren();
}
