import { fork } from "node:child_process";
import { createHmac } from "node:crypto";
import path from "node:path";
import type { Context } from "@/server/context";
import { packageRoot } from "@/server/package-root";
import type { Settings } from "@/server/settings/settings";
import { keepRunning } from "./keep-running";

export type DemoRequest = { port: number; dataDir: string; key: string };
export type DemoReply = { url: string } | { error: string };

export const sandboxFolder = ({ dataDir }: Settings) => path.join(dataDir, "sandbox");

/** Runs the sandbox's demo as a child process, which the console then knows only by HTTP. */
export async function startDemo(settings: Settings, log: Context["log"]) {
  const key = createHmac("sha256", settings.consoleSecret).update("sandbox key").digest("hex");
  const dataDir = sandboxFolder(settings);

  const first = launch({ port: 0, dataDir, key });
  const reply = await first.replied;
  if ("error" in reply) throw new Error(`The sandbox in ${dataDir} did not start: ${reply.error}`);

  const port = Number(new URL(reply.url).port);
  const { stop } = keepRunning("sandbox", first, () => launch({ port, dataDir, key }), log);
  return { sandbox: { url: reply.url, key }, stop };
}

function launch(request: DemoRequest) {
  const child = fork(path.join(packageRoot, "dist/demo-process.js"), { execArgv: [] });
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("exit", (code, signal) => resolve(`it ended with ${signal ?? `code ${code}`}`));
  });
  // As a message, since arguments would show the key to every user of the machine.
  child.send(request);
  return {
    ended,
    replied: new Promise<DemoReply>((resolve) => {
      child.once("message", resolve);
      void ended.then((error) => resolve({ error }));
    }),
    askToStop: () => child.kill("SIGTERM"),
    kill: () => child.kill("SIGKILL"),
  };
}
