/** @param {Visit} visit */
export async function showLeaderboards({ root }) {
  root.replaceChildren();
}
