import { parentPort, workerData } from "node:worker_threads";
import { openContext } from "@/server/open-context";
import { startWorker } from "@/server/worker/start-worker";

const context = await openContext(workerData);
const worker = startWorker(context);

parentPort?.once("message", async () => {
  await worker.stop();
  await context.db.$disconnect();
  process.exit(0);
});
