/** @param {Visit} visit */
export async function showNewGame({ root }) {
  root.replaceChildren();
}
