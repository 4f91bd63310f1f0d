import type { Result } from "@/domain/result";
import type { Event } from "@/server/database/generated/sqlite/client";
import { sursaFor } from "@/server/organizations/sursa-for";
import type { Shift } from "@/server/worker/shift";
import { attentionFinder } from "./attention";
import { checkAccess } from "./check-access";
import { DeliveryWork } from "./delivery-work";
import { ReadPlanner } from "./plan-reads";
import { endpointListReader } from "./read-endpoint-list";
import { readNewEvents, type Trouble, walkFeed } from "./read-feed";
import { readFirstSync } from "./read-sync-status";
import { Scheduler } from "./scheduler";
import { loadOrganizationSync, saveOrganizationSync } from "./sync-run";

/** After one of these, no other call would fare better. */
const halting = new Set<Trouble["kind"]>(["other-organization", "bad-key", "unreachable"]);

/** Enough calls in flight to use the budget at half a second each, and few enough to cut in on. */
const slotsFor = (requestsPerSecond: number) =>
  Math.min(Math.max(Math.ceil(requestsPerSecond / 2), 2), 8);

/** One organization's sync, for as long as the shift lasts. It keeps no time of its own. */
export function openSync({ context, organization, lease, signal }: Shift) {
  const run = { context, lease, sursa: sursaFor(context, organization, "sync", signal) };
  const scheduler = new Scheduler(slotsFor(context.settings.requestsPerSecond), (err) => {
    if (!signal.aborted) context.log.error({ err, org: organization.slug }, "A reading failed.");
  });
  signal.addEventListener("abort", () => scheduler.halt());
  const planner = new ReadPlanner(context);
  const urgentSursa = sursaFor(context, organization, "job", signal);
  const work = new DeliveryWork(run, urgentSursa, scheduler, planner);
  const readEndpointList = endpointListReader(run);
  const findAttention = attentionFinder(context, organization.id);
  const noteEvents = (events: Event[]) => planner.noteEvents(events);
  let isChecked = false;
  let feedPace: "behind" | "recheck" = "recheck";

  async function readFeed(): Promise<Result<unknown, Trouble>> {
    const feed = await readNewEvents(run, noteEvents);
    if (!feed.ok || feed.value === "current") return feed;
    const isWalking = scheduler.has("feed");
    if (!isWalking || feed.value === "behind") feedPace = feed.value;
    const isRecheck = () => feedPace === "recheck";
    if (!isWalking) scheduler.request("feed", "feed", () => walkFeed(run, isRecheck, noteEvents));
    return feed;
  }

  /** The feed goes first, as its events show whose endpoints the list will hold. */
  async function readOrganization(): Promise<Trouble | null> {
    if (!isChecked) {
      const access = await checkAccess(run, organization.sealedKey);
      if (!access.ok) return halt(access.failure);
      isChecked = true;
      // What could not be read before may be readable now, under a new release or field map.
      if ((await loadOrganizationSync(run)).feedWarning !== null) {
        await saveOrganizationSync(run, { feedWarning: null, feedReadUntil: null });
      }
    }
    const feed = await readFeed();
    if (!feed.ok && halting.has(feed.failure.kind)) return halt(feed.failure);
    const list = await readEndpointList();
    if (!list.ok && !feed.ok) return halt(feed.failure);

    if (list.ok && list.value.warning !== (await loadOrganizationSync(run)).listWarning) {
      await saveOrganizationSync(run, { listWarning: list.value.warning });
    }
    await work.planCycle(list.ok ? list.value.changes : []);
    if (!signal.aborted) scheduler.open();
    if (!feed.ok) return feed.failure;
    return list.ok ? null : list.failure;
  }

  function halt(trouble: Trouble) {
    scheduler.halt();
    if (trouble.kind === "other-organization") isChecked = false;
    return trouble;
  }

  async function report(trouble: Trouble | null) {
    const sync = await loadOrganizationSync(run);
    const now = context.now();
    const org = organization.slug;
    if (trouble) {
      if (trouble.message === sync.trouble) return;
      context.log.warn({ org }, `Sync is failing. ${trouble.message}`);
      await saveOrganizationSync(run, {
        trouble: trouble.message,
        troubleSince: sync.troubleSince ?? now,
      });
      return;
    }
    if (sync.trouble !== null) context.log.info({ org }, "Sync works again.");
    const isDone = sync.trouble === null && (await readFirstSync(context, sync)) === null;
    await saveOrganizationSync(run, {
      lastGoodAt: now,
      trouble: null,
      troubleSince: null,
      firstSyncDoneAt: sync.firstSyncDoneAt ?? (isDone ? now : null),
    });
  }

  return {
    /** Reads the feed and the endpoint list, and sets off the readings that they call for. */
    async runCycle() {
      const trouble = await readOrganization();
      if (!signal.aborted) await report(trouble);
    },
    /** Sets off the readings that people are waiting for. */
    async attend() {
      for (const { endpointId, reason } of await findAttention()) work.request(endpointId, reason);
    },
    idle: () => scheduler.idle(),
  };
}
