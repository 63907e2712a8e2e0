// Repairs the links of a 404 page that was built with no base_url, whose links start from the
// host's root. The site may be under any folder of this page's address, so the script looks for the
// folder that has the site's stylesheet.

(async () => {
  const { stylesheet, own } = document.currentScript?.dataset || {};

  /** @param {string} folder */
  async function isHome(folder) {
    const response = await fetch(location.origin + folder + stylesheet).catch(() => undefined);
    // Some hosts answer for a missing file with a page.
    return response?.ok && /css/.test(response.headers.get("Content-Type") || "");
  }

  async function findHome() {
    if (location.pathname.endsWith(`/${own}`)) return location.pathname.slice(0, -`/${own}`.length);
    const folders = location.pathname.split("/").slice(0, -1);
    for (; folders.length > 1; folders.pop()) {
      if (await isHome(`${folders.join("/")}/`)) break;
    }
    return folders.join("/");
  }

  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const [home] = await Promise.all([findHome(), parsed]);
  for (const name of home ? ["href", "src"] : []) {
    for (const element of document.querySelectorAll(`[${name}^="/"]:not([${name}^="//"])`)) {
      element.setAttribute(name, location.origin + home + element.getAttribute(name));
    }
  }
})();
