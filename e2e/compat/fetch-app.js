import { readdirSync } from "node:fs";

const styles = new URL("../../web/app/styles/", import.meta.url);

/** Every script and style sheet that a server's page can load, by its path. */
export async function fetchApp(root) {
  const files = new Map();
  async function visit(url) {
    if (files.has(url.pathname)) return;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const code = await response.text();
    files.set(url.pathname, code);
    for (const [, path] of code.matchAll(/"(\.\.?\/[^"]+\.js)"/g)) await visit(new URL(path, url));
  }

  const page = await (await fetch(root)).text();
  const named = [...page.matchAll(/"(assets\/[^"]+\.(?:js|css))"/g)].map(([, path]) => new URL(path, root));
  const sheet = named.find(({ pathname }) => pathname.endsWith(".css"));
  const lazySheets = readdirSync(styles, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => new URL(`styles/${name}.css`, sheet));
  for (const url of [...named, ...lazySheets]) await visit(url);
  return files;
}
