import { loopbackOrigin } from "../loopback-server";
import type { Mode } from "../receivers/modes";
import type { World } from "../world";
import { editEndpoint, runningOverlap, type Endpoint } from "./endpoints";

/** One of the sandbox's own receivers. It serves whichever endpoints point at its port. */
export type Receiver = {
  port: number;
  id: number;
  mode: Mode;
  poisonEventId: string | null;
  staleSecret: string | null;
};

export const receiverUrl = ({ port }: Receiver) => `${loopbackOrigin(port)}/sursa`;

export const listReceivers = ({ store }: World) =>
  store.all<Receiver>("SELECT * FROM receivers ORDER BY id");

export const readReceiver = ({ store }: World, id: number) =>
  store.one<Receiver>("SELECT * FROM receivers WHERE id = ?", id);

export function findReceiver({ store }: World, origin: string) {
  const port = Number(new URL(origin).port);
  if (origin !== loopbackOrigin(port)) return undefined;
  return store.get<Receiver>("SELECT * FROM receivers WHERE port = ?", port);
}

export const endpointsServedBy = ({ store }: World, { port }: Receiver) =>
  store.all<Endpoint>("SELECT * FROM endpoints WHERE origin = ?", loopbackOrigin(port));

export function saveReceiverPort({ store }: World, id: number, port: number) {
  store.run(
    "INSERT INTO receivers (id, port) VALUES (:id, :port) ON CONFLICT DO UPDATE SET port = :port",
    { id, port },
  );
}

/** Takes the receiver's endpoints along, so that they never send to a stranger on the old port. */
export function moveReceiver(world: World, receiver: Receiver, port: number) {
  world.store.atomically(() => {
    for (const endpoint of endpointsServedBy(world, receiver)) {
      const url = Object.assign(new URL(endpoint.url), { port }).href;
      editEndpoint(world, endpoint.id, { url });
    }
    saveReceiverPort(world, receiver.id, port);
  });
}

export function setMode(world: World, receiver: Receiver, mode: Mode, endpoint?: Endpoint) {
  const oldestSecret = endpoint && (runningOverlap(world, endpoint) ?? endpoint).secret;
  world.store.run(
    "UPDATE receivers SET mode = ?, poisonEventId = NULL, staleSecret = ? WHERE id = ?",
    mode,
    mode === "stale-secret" ? oldestSecret : null,
    receiver.id,
  );
}

export function markPoison({ store }: World, receiver: Receiver, eventId: string) {
  store.run("UPDATE receivers SET poisonEventId = ? WHERE id = ?", eventId, receiver.id);
}

export function saveReceived({ store }: World, receiver: Receiver, eventId: string) {
  return (
    store.run("INSERT OR IGNORE INTO received VALUES (?, ?)", receiver.id, eventId).changes > 0
  );
}

export const countReceived = ({ store }: World, receiver: Receiver) =>
  store.one<{ count: number }>(
    "SELECT count(*) AS count FROM received WHERE receiverId = ?",
    receiver.id,
  ).count;
