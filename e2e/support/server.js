import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs.js";

function launch(program, flags) {
  const child = spawn(program, flags);
  const killOnExit = () => child.kill("SIGKILL");
  process.once("exit", killOnExit);
  child.once("exit", () => process.off("exit", killOnExit));
  let output = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      output += chunk;
    });
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const port = output.match(/http:\/\/127\.0\.0\.1:(\d+)\//)?.[1];
      if (port) resolve({ child, port: Number(port) });
    });
    child.once("exit", (code) => reject(new Error(`hangmand exited with ${code}:\n${output}`)));
  });
}

/** Runs the real binary on a free loopback port, with an empty store. */
export const startServer = (...flags) => start(findProgram("SERVER_BINARY", "hangmand"), flags);

/** The same server on a clock that starts at `now`, and that a restart with another `--now` moves. */
export const startDatedServer = (now) => start(findProgram("DATED_BINARY", "dated"), ["--now", now]);

async function start(program, flags) {
  const data = mkdtempSync(join(tmpdir(), "hangmand-e2e-"));
  const listenOn = (port, ...more) =>
    launch(program, ["--listen", `127.0.0.1:${port}`, "--data", data, ...flags, ...more]);
  let { child, port } = await listenOn(0);

  async function terminate() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGTERM");
    await once(child, "exit");
  }

  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    async restart(...more) {
      await terminate();
      ({ child } = await listenOn(port, ...more));
    },
    async stop() {
      await terminate();
      rmSync(data, { recursive: true });
    },
  };
}
