import type { RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { createNodeHandler } from "@/receiver/src/node-handler";
import { serveOnLoopback, type LoopbackServer } from "../loopback-server";
import { validSecrets } from "../store/endpoints";
import {
  endpointsServedBy,
  listReceivers,
  moveReceiver,
  readReceiver,
  saveReceived,
  saveReceiverPort,
  setMode,
} from "../store/receivers";
import type { World } from "../world";
import { react } from "./modes";

export type Receivers = ReturnType<typeof openReceivers>;

/** The sandbox's own receivers: real servers, each on a port of its own. */
export function openReceivers(world: World) {
  const servers: LoopbackServer[] = [];
  const adding = new Mutex();

  async function serve(id: number, port: number) {
    const server = await serveOnLoopback(port, listenerFor(world, id));
    servers.push(server);
    return server.port;
  }

  return {
    /** Each takes its port of the last run, or a new one if something else has it now. */
    async restore() {
      const displaced = [];
      for (const receiver of listReceivers(world)) {
        if (!(await serve(receiver.id, receiver.port).catch(() => null))) displaced.push(receiver);
      }
      for (const receiver of displaced) moveReceiver(world, receiver, await serve(receiver.id, 0));
    },

    /** Healthy receivers that no endpoint points at, started as needed. */
    spares: (count: number) =>
      adding.runExclusive(async () => {
        const known = listReceivers(world);
        const spares = known.filter((receiver) => endpointsServedBy(world, receiver).length === 0);
        for (const spare of spares) setMode(world, spare, "ok");
        for (let id = known.length + 1; spares.length < count; id += 1) {
          saveReceiverPort(world, id, await serve(id, 0));
          spares.push(readReceiver(world, id));
        }
        return spares.slice(0, count);
      }),

    close: () => Promise.all(servers.map((server) => server.close())),
  };
}

function listenerFor(world: World, id: number): RequestListener {
  return (request, response) => {
    const receiver = readReceiver(world, id);
    // Read on each request, as if every new secret were deployed the moment it was issued.
    const secrets = receiver.staleSecret
      ? [receiver.staleSecret]
      : endpointsServedBy(world, receiver).flatMap((endpoint) => validSecrets(world, endpoint));
    if (secrets.length === 0 || !request.headers["webhook-id"]) {
      return void response.writeHead(400).end("This address takes the sandbox's deliveries only.");
    }

    const reaction = react(world, receiver, {
      id: String(request.headers["webhook-id"]),
      type: String(request.headers["x-kb-event"]),
    });
    switch (reaction.kind) {
      case "hang":
        return void request.resume();
      case "close":
        return void response.destroy();
      case "refuse":
        return void request
          .resume()
          .once("end", () =>
            response.writeHead(reaction.status, reaction.headers).end(reaction.body),
          );
      case "accept": {
        const saveOnce = async (event: { id: string }) => {
          const isNew = saveReceived(world, receiver, event.id);
          if (reaction.delayMs) await sleep(reaction.delayMs, null, { ref: false });
          return isNew;
        };
        return void createNodeHandler({ secrets, store: { saveOnce } })(request, response);
      }
    }
  };
}
