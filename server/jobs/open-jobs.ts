import { SECOND } from "@/domain/time";
import type { JobStep } from "@/server/database/generated/sqlite/client";
import type { Shift } from "@/server/worker/shift";
import { deliverItems } from "./deliver-items";
import { PartRun, type Next } from "./part-run";
import { runningSteps } from "./running-parts";
import { settleLeftovers } from "./settle-items";
import { checkEndpoint, confirmUnblocked, testReceiver } from "./unblock-endpoint";

const steps: Partial<Record<JobStep, (run: PartRun) => Promise<Next>>> = {
  test: testReceiver,
  check: checkEndpoint,
  confirm: confirmUnblocked,
  deliver: deliverItems,
  settle: settleLeftovers,
};

/** A waiting part is looked at when there is news of its endpoint, and otherwise this often. */
const LOOK_EVERY = 10 * SECOND;

/** Enough to use the budget while tests wait on receivers, and few enough to let sync in. */
const slotsFor = (requestsPerSecond: number) => Math.min(Math.max(requestsPerSecond * 2, 4), 16);

async function advance(shift: Shift, partId: number) {
  for (let next: Next = "go-on"; next === "go-on" && !shift.signal.aborted;) {
    const run = await PartRun.open(shift, partId);
    const isGone = run.endpoint.state === "deleted" && run.part.outcome === null;
    next = isGone
      ? await run.end("stopped", "The endpoint was deleted at Sursa.")
      : ((await steps[run.part.step]?.(run)) ?? "wait");
  }
}

/** One organization's jobs, for as long as the shift lasts. All that it must remember is in rows. */
export function openJobs(shift: Shift) {
  const { context, organization, signal } = shift;
  const slots = slotsFor(context.settings.requestsPerSecond);
  /** By endpoint, so that a new job waits for the last call of a cancelled one. */
  const atWork = new Map<number, Promise<void>>();
  let looks = new Map<number, { news: string; at: number }>();

  async function findDue() {
    const parts = await context.db.jobPart.findMany({
      where: { organizationId: organization.id, step: { in: [...runningSteps, "settle"] } },
      select: {
        id: true,
        endpointId: true,
        step: true,
        endpoint: { select: { deliveriesReadAt: true, status: true } },
      },
      orderBy: { id: "asc" },
    });
    const earlier = looks;
    looks = new Map(parts.map(({ id }) => [id, earlier.get(id) ?? { news: "", at: 0 }]));
    return parts
      .map(({ id, endpointId, step, endpoint }) => ({
        id,
        endpointId,
        news: [step, endpoint.deliveriesReadAt, endpoint.status].join(),
        last: looks.get(id) ?? { news: "", at: 0 },
      }))
      .filter(({ news, last }) => news !== last.news || context.now() - last.at >= LOOK_EVERY)
      .sort((a, b) => a.last.at - b.last.at);
  }

  return {
    /** Sets off the parts that can go on, those that have waited longest first. */
    async attend() {
      for (const { id, endpointId, news } of await findDue()) {
        if (atWork.size >= slots || signal.aborted) return;
        if (atWork.has(endpointId)) continue;
        looks.set(id, { news, at: context.now() });
        const work = advance(shift, id).catch((err) => {
          if (!signal.aborted) context.log.error({ err, org: organization.slug }, "A job failed.");
        });
        atWork.set(
          endpointId,
          work.finally(() => atWork.delete(endpointId)),
        );
      }
    },
    idle: () => Promise.all(atWork.values()),
  };
}
