/**
 * For what a browser may lack or refuse. Play goes on without it.
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(action) {
  try {
    await action();
    return true;
  } catch {
    return false;
  }
}
