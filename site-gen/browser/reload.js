// Reloads the page when there is a newer build. Only `site-gen serve` adds this script.

const address = `/_site-gen/next-build/${document.currentScript?.dataset.build}`;

/** @type {AbortController | undefined} */
let waiting;

function waitForBuild() {
  // A browser allows few connections to one server, so hidden tabs give theirs up.
  waiting?.abort();
  if (document.hidden) return;
  const { signal } = (waiting = new AbortController());
  fetch(address, { signal }).then(
    () => location.reload(),
    () => signal.aborted || setTimeout(waitForBuild, 1000),
  );
}

document.addEventListener("visibilitychange", waitForBuild);
waitForBuild();
