import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** A program's path: from the variable, else from the PATH. A missing program is an error, never a skip. */
export function findProgram(variable, ...names) {
  const candidates = process.env[variable]
    ? [resolve(process.env[variable])]
    : names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = candidates.find(isExecutable);
  if (!found) throw new Error(`${names[0]} was not found. Put it on the PATH, or set ${variable} to it.`);
  return found;
}

/** Chromium takes this name for 127.0.0.1, and treats it as plain http on a LAN. */
export const LAN_HOST = "lan.test";

export const chromiumOptions = () => ({
  // The headless shell is the same engine with no browser around it, and opens a page for much less.
  executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
});
