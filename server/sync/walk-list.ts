import { fail, succeed } from "@/domain/result";
import type { Page, Reply, SursaFailure } from "@/server/sursa/sursa-client";

/**
 * Work that makes one call to Sursa at each step, so that more urgent work can go in between.
 * After a step that failed, the next one repeats the call. `rest` waits for the next cycle.
 */
export type Task<Outcome = void> = AsyncGenerator<"called" | "rest" | SursaFailure, Outcome>;

/** `cursor` is the one that it was asked for with; null is the start of the list. */
export type WalkedPage<Row> = Page<Row> & { at: number; cursor: string | null };

export type WalkEnd = "stopped" | "end" | "broken";

/** Not every server says that it is the cursor which it cannot read. */
const FAILURES_THAT_DROP_A_CURSOR = 3;
const mayBlameCursor = new Set<SursaFailure["kind"]>(["server-error", "rejected", "not-found"]);

/**
 * Visits a list's pages from a cursor on. When a cursor has expired, it starts the list over, for
 * as long as each try gets further than the last.
 */
export async function* walkList<Row>(
  read: (cursor?: string) => Reply<Page<Row>>,
  from: string | null,
  visit: (page: WalkedPage<Row>) => Promise<"go-on" | "rest" | "stop">,
): Task<WalkEnd> {
  let cursor = from;
  let failures = 0;
  let furthest = -1;
  const followed = new Set<string | null>();
  for (;;) {
    const reply = await read(cursor ?? undefined);
    if (!reply.ok) {
      const { kind } = reply.failure;
      const isSuspect = mayBlameCursor.has(kind) && ++failures >= FAILURES_THAT_DROP_A_CURSOR;
      // Only a remembered cursor is dropped on suspicion: a fresh one is as good as the next.
      const isLost = kind === "bad-cursor" || (isSuspect && followed.size === 0);
      if (cursor === null || !isLost) {
        yield reply.failure;
        continue;
      }
      const reached = followed.has(null) ? followed.size : 0;
      if (reached <= furthest) return "broken";
      [cursor, furthest] = [null, reached];
      followed.clear();
      yield "called";
      continue;
    }

    failures = 0;
    followed.add(cursor);
    const { next } = reply.value;
    const verdict = await visit({ ...reply.value, at: reply.at, cursor });
    yield verdict === "rest" && next.kind === "more" ? "rest" : "called";
    if (verdict === "stop") return "stopped";
    if (next.kind !== "more") return next.kind;
    if (followed.has(next.cursor)) return "broken";
    cursor = next.cursor;
  }
}

/** Runs a task without pause. It gives up at the first call that fails. */
export async function runAtOnce<Outcome>(task: Task<Outcome>) {
  for (;;) {
    const step = await task.next();
    if (step.done) return succeed(step.value);
    if (typeof step.value !== "string") return fail(step.value);
  }
}
