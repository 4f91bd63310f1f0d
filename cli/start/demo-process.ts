import { once } from "node:events";
import { startSandbox } from "@/sandbox/start-sandbox";
import type { DemoReply, DemoRequest } from "./start-demo";

// The channel closes however the console ends, even by kill -9.
const dismissed = Promise.race([once(process, "disconnect"), once(process, "SIGTERM")]);
// Ctrl-C reaches this process too, but the console first has its calls here to finish.
process.on("SIGINT", () => {});

const reply = (message: DemoReply) =>
  new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));

try {
  const [request] = (await once(process, "message")) as [DemoRequest];
  const sandbox = await startSandbox({ ...request, scenario: "demo", allow: [] });
  await reply({ url: sandbox.url });
  await dismissed;
  await sandbox.close();
  process.exit(0);
} catch (error) {
  await reply({ error: (error as Error).message });
  process.exit(1);
}
