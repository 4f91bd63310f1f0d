import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { connectFeed } from "@/receiver/src/feed-request";
import { createNodeHandler } from "@/receiver/src/node-handler";
import type { Failure } from "@/receiver/src/receive";
import { readSecrets } from "@/receiver/src/secret";
import { openInbox } from "./open-inbox";
import { reconcileHourly } from "./reconcile-hourly";

type Options = { port: number; host: string; dataDir: string; type?: string };

/** Events go to stdout and all else to stderr, so that stdout is NDJSON. */
export async function serveReceiver(options: Options, env: NodeJS.ProcessEnv): Promise<void> {
  const { port, host, dataDir, type } = options;
  const secrets = env.SURSA_WEBHOOK_SECRET;
  const apiKey = env.SURSA_ADMIN_KEY?.trim();
  const feed = apiKey ? { apiKey, apiUrl: env.SURSA_API_URL?.trim() || undefined, type } : null;
  checkSetting("SURSA_WEBHOOK_SECRET", () => readSecrets(secrets));
  if (feed) checkSetting("SURSA_ADMIN_KEY or SURSA_API_URL", () => connectFeed(feed));

  const inbox = openInbox(dataDir, console.log);
  const server = createServer(createNodeHandler({ secrets, store: inbox, onFailure: logFailure }));
  await once(server.listen(port, host), "listening");

  const stopping = new AbortController();
  const stop = () => {
    stopping.abort();
    server.close(inbox.close);
    // A delivery that is cut off here got no 204, so Sursa sends it again.
    server.closeAllConnections();
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);

  const address = server.address() as AddressInfo;
  console.error(`Receiving at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}`);
  if (feed) reconcileHourly(inbox, feed, stopping.signal, console.error);
  else console.error("SURSA_ADMIN_KEY is not set, so missed events are not read from the feed.");
}

function checkSetting(name: string, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
  }
}

function logFailure({ status, message, cause }: Failure): void {
  console.error(`Answered ${status}. ${message}${cause ? ` ${String(cause)}` : ""}`);
}
