import { setTimeout as sleep } from "node:timers/promises";
import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { MINUTE } from "@/domain/time";
import { percentile, type Figure } from "../figure";
import { residentMegabytes } from "../resident-memory";
import { openWorld, sizes } from "../world";

const minutes = Number(process.env.BENCH_SOAK_MINUTES ?? 15);

/** The server's memory in the large world, while events flow and someone opens two pages a second. */
export async function run(): Promise<Figure[]> {
  const world = await openWorld({ deliveries: sizes.large });
  try {
    const org = "default";
    const endpoints = await world.json<EndpointSummary[]>(`/api${paths.endpoints(org)}`);
    const lists = [paths.overview, paths.endpoints, paths.deliveries, paths.events].map((path) =>
      path(org),
    );
    const samples: number[] = [];
    for (let turn = 0, end = Date.now() + minutes * MINUTE; Date.now() < end; turn++) {
      if (turn % 30 === 0) await world.sursa.publish();
      const endpoint = paths.endpoint(org, endpoints[turn % endpoints.length]?.id ?? "");
      for (const address of [endpoint, lists[turn % lists.length] ?? endpoint]) {
        await (await world.get(address)).arrayBuffer();
      }
      samples.push(residentMegabytes(world.app.pid));
      await sleep(1000);
    }
    const third = (index: number) =>
      percentile(
        samples.slice((samples.length * index) / 3, (samples.length * (index + 1)) / 3),
        0.5,
      );
    return [
      ...["first", "second", "last"].map((part, index) => ({
        name: `Resident memory, ${part} third of ${minutes} minutes`,
        value: third(index),
        unit: "MB",
      })),
      { name: "Resident memory at its peak", value: Math.max(...samples), unit: "MB" },
    ];
  } finally {
    await world.close();
  }
}
