import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "@/server/database/database";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Shift } from "@/server/worker/shift";

export const PRUNE_BATCH = 200;

/** Writes one batch, then rests for as long as that took, so that sync and people get their turn. */
export async function pruneBatch<T>(
  { context, lease, signal }: Shift,
  write: (tx: Transaction) => Promise<T>,
) {
  const startedAt = performance.now();
  const result = await writeInTurn(context, lease, write);
  await sleep(performance.now() - startedAt, undefined, { signal });
  return result;
}
