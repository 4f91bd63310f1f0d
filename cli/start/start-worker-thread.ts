import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Context } from "@/server/context";
import { packageRoot } from "@/server/package-root";
import { keepRunning, type Run } from "./keep-running";

// Left alone, V8 lets garbage grow with the machine's memory. This still bears Sursa's largest reply.
const resourceLimits = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };

/** In a thread of its own, because SQLite's queries block the thread that makes them. */
export function startWorkerThread({ settings, log }: Context) {
  let current: Worker;
  function launch(): Run {
    const thread = new Worker(path.join(packageRoot, "dist/worker-thread.js"), {
      workerData: settings,
      resourceLimits,
    });
    current = thread;
    return {
      ended: new Promise((resolve) => thread.on("error", resolve).on("exit", resolve)),
      askToStop: () => thread.postMessage("stop"),
      kill: () => thread.terminate(),
    };
  }
  return {
    ...keepRunning("worker", launch(), launch, log),
    tellOfSandbox: () => current.postMessage(settings.sandbox),
  };
}
