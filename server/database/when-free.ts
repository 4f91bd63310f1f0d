import { setTimeout as sleep } from "node:timers/promises";

export const lockWaitMs = 15_000;
const pauseMs = 2;

/** Tries again while SQLite is locked. Its own way of waiting would block the thread. */
export async function whenFree<T>(run: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + lockWaitMs;
  for (;;) {
    try {
      return await run();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await sleep(pauseMs);
    }
  }
}

/** From the driver itself, or wrapped by Prisma's adapter. */
function isBusy(error: unknown): boolean {
  const { code, cause } = error as { code?: string; cause?: { originalCode?: string } };
  return /^SQLITE_BUSY/.test(cause?.originalCode ?? code ?? "");
}
