/** @param {Visit} visit */
export async function showScorecard({ root }) {
  root.replaceChildren();
}
