import { formatCount } from "@/domain/count";
import { percentile, timed, type Figure } from "./figure";
import { openWorld, sizes, type World } from "./world";

const WARM_UPS = 4;
const RUNS = 15;

/** Times each address in the small world and in the large one, and gives both times and the ratio. */
export async function compareSizes(addressesIn: (world: World) => Promise<Record<string, string>>) {
  const worlds = await Promise.all(
    [sizes.small, sizes.large].map((deliveries) => openWorld({ deliveries })),
  );
  try {
    const addresses = await Promise.all(worlds.map(addressesIn));
    const figures: Figure[] = [];
    for (const name of Object.keys(addresses[0])) {
      const samples = worlds.map((): number[] => []);
      // The worlds take turns, so that a busy spell on the machine falls on both.
      for (let run = 0; run < WARM_UPS + RUNS; run++) {
        for (const [index, world] of worlds.entries()) {
          samples[index].push(
            await timed(async () => (await world.get(addresses[index][name])).arrayBuffer()),
          );
        }
      }
      const [small, large] = samples.map((times) => percentile(times.slice(WARM_UPS), 0.5));
      figures.push({
        name: `${name}: ${large.toFixed(1)} ms at ${formatCount(sizes.large)}, against ${small.toFixed(1)} ms`,
        value: large / small,
        unit: "×",
      });
    }
    return figures;
  } finally {
    await Promise.all(worlds.map((world) => world.close()));
  }
}
