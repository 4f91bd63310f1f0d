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
import { reportCycle } from "./report-cycle";
import { Scheduler } from "./scheduler";
import { loadOrganizationSync, saveOrganizationSync } from "./sync-run";

/** After one of these, no other call would fare better. */
const halting = new Set<Trouble["kind"]>(["other-organization", "bad-key", "missing-route"]);

/** Enough calls in flight to use the budget at half a second each, and few enough to cut in on. */
const slotsFor = (requestsPerSecond: number) =>
  Math.min(Math.max(Math.ceil(requestsPerSecond / 2), 2), 8);

/** One organization's sync, for as long as the shift lasts. It keeps no time of its own. */
export function openSync(shift: Shift) {
  const { context, organization, lease, signal } = shift;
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
  let feedPace = 1;

  async function readFeed(): Promise<Result<unknown, Trouble>> {
    const feed = await readNewEvents(run, noteEvents);
    if (!feed.ok || feed.value === null) return feed;
    const isWalking = scheduler.has("feed");
    feedPace = Math.max(feed.value.pagesPerCycle, isWalking ? feedPace : 0);
    if (!isWalking)
      scheduler.request("feed", "feed", () => walkFeed(run, () => feedPace, noteEvents));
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
        await saveOrganizationSync(run, {
          feedWarning: null,
          feedReadUntil: null,
          feedWalkCursor: null,
        });
      }
    }
    const feed = await readFeed();
    if (!feed.ok && halting.has(feed.failure.kind)) return halt(feed.failure);
    // If Sursa is slow, the list will take as long again, and pages should say why at once.
    if (!feed.ok && !signal.aborted) await reportCycle(shift, feed.failure.message);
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

  return {
    /** Reads the feed and the endpoint list, and sets off the readings that they call for. */
    async runCycle() {
      const trouble = await readOrganization();
      if (!signal.aborted) await reportCycle(shift, trouble?.message ?? null);
    },
    /** Sets off the readings that people are waiting for. */
    async attend() {
      for (const { endpointId, reason } of await findAttention()) work.request(endpointId, reason);
    },
    idle: () => scheduler.idle(),
  };
}
