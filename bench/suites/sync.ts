import { setTimeout as sleep } from "node:timers/promises";
import type { EndpointDetail, EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { SECOND } from "@/domain/time";
import { percentile, timed, type Figure } from "../figure";
import { openConsole, openWorld, runLargeSandbox, sizes } from "../world";

type Sursa = Awaited<ReturnType<typeof runLargeSandbox>>;
type Console = Awaited<ReturnType<typeof openConsole>>;

const list = paths.endpoints("default");
const callsSoFar = async (sursa: Sursa): Promise<number> =>
  (await sursa.get("/sandbox/stats")).total;

async function whileFirstSyncing<T>(
  deliveries: number,
  variables: Record<string, string>,
  measure: (opened: Console, sursa: Sursa) => Promise<T>,
) {
  const sursa = await runLargeSandbox({ deliveries });
  const opened = await openConsole(sursa.url, variables);
  try {
    return await measure(opened, sursa);
  } finally {
    await opened.app.remove();
    sursa.close();
  }
}

const lifted = { SURSA_REQUESTS_PER_SECOND: "10000" };

async function syncRate(deliveries: number): Promise<Figure> {
  const sursa = await runLargeSandbox({ deliveries });
  // The start is timed too, since sync begins before anyone can sign in.
  const start = performance.now();
  const opened = await openConsole(sursa.url, lifted);
  await opened.synced();
  const seconds = (performance.now() - start) / SECOND;
  await opened.app.remove();
  sursa.close();
  return { name: "First sync, budget lifted", value: deliveries / seconds, unit: "deliveries/s" };
}

/** Twenty people, each of whom loads a page every two seconds. */
async function pageP95({ get, json }: Console, seconds: number) {
  const endpoints = await json<EndpointSummary[]>(`/api${list}`);
  const samples: number[] = [];
  const person = async (index: number) => {
    await sleep(index * 100);
    const address = index % 4 === 0 ? list : paths.endpoint("default", endpoints[index]?.id ?? "");
    for (let turn = 0; turn < seconds / 2; turn++) {
      const took = await timed(async () => (await get(address)).arrayBuffer());
      samples.push(took);
      await sleep(Math.max(0, 2 * SECOND - took));
    }
  };
  await Promise.all(Array.from({ length: 20 }, (_, index) => person(index)));
  return percentile(samples, 0.95);
}

/** At the default budget, with Sursa 150 ms away. */
const duringFirstSync = () =>
  whileFirstSyncing(sizes.large, {}, async (opened, sursa) => {
    await sursa.post("/sandbox/faults", { kind: "latency", ms: 150 });
    await pageP95(opened, 6);
    const [before, start] = [await callsSoFar(sursa), performance.now()];
    const p95 = await pageP95(opened, 20);
    const perSecond = ((await callsSoFar(sursa)) - before) / ((performance.now() - start) / SECOND);
    return { p95, share: perSecond / 5 };
  });

async function onceSynced() {
  const world = await openWorld({ deliveries: sizes.large });
  try {
    const cycle = async () => {
      const before = await callsSoFar(world.sursa);
      await sleep(10 * SECOND);
      return (await callsSoFar(world.sursa)) - before;
    };
    const calls = Math.max(await cycle(), await cycle(), await cycle());

    await pageP95(world, 6);
    const p95 = await pageP95(world, 20);

    const { spare_url } = await world.sursa.get("/sandbox/receivers");
    const { id } = await world.sursa.create(spare_url, { events: ["bench.failure"] });
    await world.sursa.post(`/sandbox/receivers/${id}`, { mode: "500" });
    const stateIs = async (state: string) => {
      const read = () =>
        world.json<EndpointDetail>(`/api${paths.endpoint("default", id)}`).catch(() => null);
      while ((await read())?.state !== state) await sleep(2 * SECOND);
    };
    await stateIs("healthy");
    await world.sursa.publish("bench.failure");
    const noticed = await timed(() => stateIs("blocked"));
    await world.sursa.call("DELETE", `/v1/webhooks/${id}`);
    return { calls, p95, noticed };
  } finally {
    await world.close();
  }
}

export async function run(): Promise<Figure[]> {
  const rate = await syncRate(Math.min(sizes.large, 200_000));
  const first = await duringFirstSync();
  const quiet = await onceSynced();
  return [
    rate,
    { name: "First sync's share of the request budget", value: 100 * first.share, unit: "%" },
    { name: "Page p95 with 20 people, during a first sync", value: first.p95, unit: "ms" },
    { name: "The same with no first sync", value: quiet.p95, unit: "ms" },
    { name: "Calls to Sursa in a quiet cycle", value: quiet.calls, unit: "calls" },
    { name: "A failed attempt reaches its open page", value: quiet.noticed / SECOND, unit: "s" },
  ];
}
