/** @param {Visit} visit */
export async function showGames({ root }) {
  root.replaceChildren();
}
