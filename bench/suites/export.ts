import { setTimeout as sleep } from "node:timers/promises";
import { formatCount } from "@/domain/count";
import { paths } from "@/domain/paths";
import { SECOND } from "@/domain/time";
import { timed, type Figure } from "../figure";
import { residentMegabytes } from "../resident-memory";
import { openWorld, sizes, type World } from "../world";

const list = `/api${paths.deliveries("default")}`;
const NEWLINE = 0x0a;
/** The reader first stands still, as a server that ran ahead of it would pile up rows. */
const STALL = 10 * SECOND;

async function countLines(response: Response) {
  let lines = 0;
  const reader = response.body?.getReader();
  for (let part; (part = (await reader?.read())?.value);) {
    for (let at = -1; (at = part.indexOf(NEWLINE, at + 1)) !== -1;) lines++;
  }
  return lines;
}

async function measure(world: World, format: string): Promise<Figure[]> {
  await (await world.get(list)).arrayBuffer();
  const before = residentMegabytes(world.app.pid);
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, residentMegabytes(world.app.pid))), 250);
  try {
    const response = await world.get(`${list}/export?format=${format}`);
    await sleep(STALL);
    let lines = 0;
    const ms = await timed(async () => (lines = await countLines(response)));
    if (lines < sizes.large) throw new Error(`The export has only ${lines} lines.`);
    const name = `${format.toUpperCase()} of ${formatCount(sizes.large)} deliveries`;
    return [
      { name: `${name}: memory added at the peak`, value: peak - before, unit: "MB" },
      { name: `${name}: time`, value: ms / SECOND, unit: "s" },
    ];
  } finally {
    clearInterval(watch);
  }
}

/** Each format gets a console of its own, so that neither profits from memory that the other took. */
export async function run() {
  // The same goes for a first sync.
  await (await openWorld({ deliveries: sizes.large })).close();
  const figures: Figure[] = [];
  for (const format of ["csv", "ndjson"]) {
    const world = await openWorld({ deliveries: sizes.large });
    figures.push(...(await measure(world, format).finally(world.close)));
  }
  return figures;
}
