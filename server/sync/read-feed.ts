import { fail, type Result, succeed } from "@/domain/result";
import { MINUTE } from "@/domain/time";
import type { Event } from "@/server/database/generated/sqlite/client";
import { addedEventsIn } from "@/server/mirror/change";
import type { SursaEvent, SursaFailure } from "@/server/sursa/sursa-client";
import { describeSkipped } from "./describe-skipped";
import { listOrder } from "./list-order";
import {
  loadOrganizationSync,
  offer,
  record,
  saveOrganizationSync,
  type SyncRun,
} from "./sync-run";
import { runAtOnce, type Task, type WalkedPage, walkList } from "./walk-list";

/** How late an event may appear in the feed, the difference between the two clocks included. */
export const FEED_OVERLAP = 5 * MINUTE;
/** The endpoint list waits for these, so a longer walk goes on in the background. */
const PAGES_PER_CYCLE = 4;

const BROKEN = "Sursa's paging of the event feed broke off, so older events may be missing.";

export type Trouble = { kind: SursaFailure["kind"] | "other-organization"; message: string };

type FeedListener = (added: Event[]) => void;

const windowFrom = (readAt: number | null) => (readAt === null ? null : readAt - FEED_OVERLAP);

const pagesSince = (run: SyncRun, since: number | null) => (cursor?: string) =>
  run.sursa.listEvents({ since: since ?? undefined, cursor });

/** Puts a page into the mirror, and counts the events that are new to it. */
async function takePage(run: SyncRun, page: WalkedPage<SursaEvent>, onAdded: FeedListener) {
  const { rows: events, unreadable, at } = page;
  const changes =
    events.length > 0 ? await offer(run, { kind: "events", events, at }) : succeed([]);
  if (!changes.ok) return changes;
  if (unreadable.length > 0) {
    const feedWarning = describeSkipped("the event feed", unreadable.length, unreadable);
    await saveOrganizationSync(run, { feedWarning });
  }
  const added = addedEventsIn(changes.value);
  onAdded(added);
  return succeed(added.length);
}

/**
 * Reads the new part of the feed. When it leaves some unread, it gives the pace for `walkFeed`:
 * unlimited when new events remain, and else just enough to find a late one among known ones.
 */
export async function readNewEvents(
  run: SyncRun,
  onAdded: FeedListener,
): Promise<Result<{ pagesPerCycle: number } | null, Trouble>> {
  const { feedCheckedAt, feedReadUntil } = await loadOrganizationSync(run);
  const since = windowFrom(feedCheckedAt);
  const pass = { at: Infinity, pages: 0, skipped: 0, metKnown: false, refusal: "" };
  const end = await runAtOnce(
    walkList(pagesSince(run, since), null, async (page) => {
      const added = await takePage(run, page, onAdded);
      if (!added.ok) {
        pass.refusal = added.failure.message;
        return "stop";
      }
      pass.at = Math.min(pass.at, page.at);
      pass.skipped += page.unreadable.length;
      const isNewestFirst = listOrder(page.rows, [(event) => event.createdAt]) !== "oldestFirst";
      pass.metKnown = isNewestFirst && added.value < page.rows.length;
      const isEnough = ++pass.pages >= PAGES_PER_CYCLE || pass.metKnown;
      return isEnough && page.next.kind === "more" ? "stop" : "go-on";
    }),
  );
  if (pass.refusal) return fail({ kind: "other-organization", message: pass.refusal });
  if (!end.ok) return end;

  const { at } = pass;
  if (end.value === "end" && pass.skipped === 0) {
    await record(run, { kind: "period-read", endpointId: null, since: since ?? 0, at });
  }
  const joinsUp = since === null || (feedReadUntil !== null && since <= feedReadUntil);
  const isCurrent = end.value !== "stopped" && joinsUp;
  await saveOrganizationSync(run, {
    feedCheckedAt: at,
    ...(isCurrent && { feedReadUntil: at }),
    ...(end.value === "broken" && { feedWarning: BROKEN }),
  });
  if (isCurrent) return succeed(null);
  return succeed({
    pagesPerCycle: pass.metKnown && feedReadUntil !== null ? pass.pages : Infinity,
  });
}

/**
 * Reads all of the feed since it was last read in full, and goes on after a restart. Only pages
 * with nothing new count against its pace.
 */
export async function* walkFeed(
  run: SyncRun,
  pagesPerCycle: () => number,
  onAdded: FeedListener,
): Task {
  let sync = await loadOrganizationSync(run);
  const { feedWalkCursor: from } = sync;
  const since = from === null ? windowFrom(sync.feedReadUntil) : sync.feedWalkSince;
  let knownPages = 0;
  const end = yield* walkList(pagesSince(run, since), from, async (page) => {
    const added = await takePage(run, page, onAdded);
    if (!added.ok) throw new Error(added.failure.message);
    const isStart = page.cursor === null;
    sync = await saveOrganizationSync(run, {
      ...(isStart && { feedWalkStartedAt: page.at, feedWalkSince: since }),
      feedWalkCursor: page.next.kind === "more" ? page.next.cursor : page.cursor,
      feedWalkSkipped: (isStart ? 0 : sync.feedWalkSkipped) + page.unreadable.length,
    });
    return added.value === 0 && ++knownPages % pagesPerCycle() === 0 ? "rest" : "go-on";
  });

  const at = sync.feedWalkStartedAt ?? 0;
  if (end === "end" && sync.feedWalkSkipped === 0) {
    await record(run, { kind: "period-read", endpointId: null, since: since ?? 0, at });
  }
  await saveOrganizationSync(run, {
    feedWalkCursor: null,
    feedReadUntil: Math.max(at, sync.feedReadUntil ?? 0),
    ...(end === "broken" && { feedWarning: BROKEN }),
  });
}
