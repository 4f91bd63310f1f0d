import { formatCount } from "@/domain/count";
import { medianOf, timed, type Figure } from "./figure";
import { openWorld, sizes, type World } from "./world";

const WARM_UPS = 3;
const RUNS = 15;

/** Times each address in the small world and in the large one, and gives both times and the ratio. */
export async function compareSizes(addressesIn: (world: World) => Promise<Record<string, string>>) {
  const times = new Map<string, number[]>();
  for (const deliveries of [sizes.small, sizes.large]) {
    const world = await openWorld({ deliveries });
    try {
      for (const [name, address] of Object.entries(await addressesIn(world))) {
        const measure = () => timed(async () => (await world.get(address)).arrayBuffer());
        await medianOf(WARM_UPS, measure);
        times.set(name, [...(times.get(name) ?? []), await medianOf(RUNS, measure)]);
      }
    } finally {
      await world.close();
    }
  }
  return [...times].map(([name, [small = NaN, large = NaN]]): Figure => ({
    name: `${name}: ${large.toFixed(1)} ms at ${formatCount(sizes.large)}, against ${small.toFixed(1)} ms`,
    value: large / small,
    unit: "×",
  }));
}
