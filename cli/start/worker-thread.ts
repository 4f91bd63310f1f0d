import { parentPort, workerData } from "node:worker_threads";
import { openContext } from "@/server/open-context";
import type { Settings } from "@/server/settings/settings";
import { startWorker } from "@/server/worker/start-worker";

const context = await openContext(workerData);
const worker = startWorker(context);

parentPort?.on("message", async (message: "stop" | Settings["sandbox"]) => {
  if (message !== "stop") {
    context.settings.sandbox = message;
    return;
  }
  await worker.stop();
  await context.db.$disconnect();
  process.exit(0);
});
