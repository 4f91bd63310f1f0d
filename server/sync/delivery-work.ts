import { DAY, HOUR } from "@/domain/time";
import type { Change } from "@/server/mirror/change";
import type { SursaClient } from "@/server/sursa/sursa-client";
import { isUnhealthy, loadEndpoints, type PlannedEndpoint, type ReadPlanner } from "./plan-reads";
import { readEndpoint } from "./read-endpoint";
import { lanes, type Reason } from "./reasons";
import type { Scheduler } from "./scheduler";
import type { SyncRun } from "./sync-run";
import { walkHistory } from "./walk-history";
import type { Task } from "./walk-list";

/** How often a history that Sursa did not give in full is asked for again. */
const INCOMPLETE_RETRY = DAY;
const UNEXPLAINED_RETRY = 6 * HOUR;
/** The calls of a sweep's ordinary reading: the new deliveries, the head, an undelivered one. */
const SWEEP_CALLS = 3;
const LONGEST_SWEEP_PAUSE_CYCLES = 30;

const queueKey = (id: number) => `queue ${id}`;
const historyKey = (id: number) => `history ${id}`;

/** Hands the scheduler the readings of deliveries that are due. */
export class DeliveryWork {
  readonly #startedAt: number;
  /** For endpoints with failures that no attempt explains, the time after which to look for them. */
  readonly #unexplained = new Map<number, number>();
  #live = new Set<number>();
  #sweep = { lastId: 0, pauseCycles: 0 };

  /** `urgentSursa` may use the part of the budget that is kept from sync. */
  constructor(
    private readonly run: SyncRun,
    private readonly urgentSursa: SursaClient,
    private readonly scheduler: Scheduler,
    private readonly planner: ReadPlanner,
  ) {
    this.#startedAt = run.context.now();
  }

  async planCycle(listChanges: Change[]) {
    const endpoints = await loadEndpoints(this.run.context, this.run.lease.organizationId);
    const reads = await this.planner.plan(endpoints, listChanges);
    const live = new Set(endpoints.map((endpoint) => endpoint.id));
    for (const id of this.#live) {
      if (live.has(id)) continue;
      this.scheduler.cancel(queueKey(id));
      this.scheduler.cancel(historyKey(id));
    }
    this.#live = live;

    for (const { endpoint, reason } of reads) this.request(endpoint.id, reason);
    for (const endpoint of endpoints) {
      if (this.#hidesFailures(endpoint) || this.#lacksHistory(endpoint))
        this.#requestHistory(endpoint.id, isUnhealthy(endpoint));
    }
    this.#sweepNext(endpoints);
  }

  request(id: number, reason: Reason) {
    this.#live.add(id);
    if (lanes[reason] === "background" && this.scheduler.has(queueKey(id))) return;
    this.scheduler.request(queueKey(id), reason, (strongest) => this.#read(id, strongest));
  }

  async *#read(id: number, reason: Reason): Task {
    const run = reason === "followed" ? { ...this.run, sursa: this.urgentSursa } : this.run;
    const reading = readEndpoint(run, id, reason);
    let calls = 0;
    let step;
    for (; !(step = await reading.next()).done; calls++) yield step.value;

    const { endpoint, sync } = step.value;
    if (sync.history === "reading" && sync.trouble === null) {
      this.#requestHistory(id, isUnhealthy(endpoint));
    }
    // Where cursors expire, a sweep must walk to find the head. It pays that back by pausing.
    if (reason === "sweep" && !step.value.hasBroughtChanges) {
      this.#sweep.pauseCycles = Math.min(calls - SWEEP_CALLS, LONGEST_SWEEP_PAUSE_CYCLES);
    }
  }

  #lacksHistory({ deliveriesReadAt, sync }: PlannedEndpoint) {
    if (deliveriesReadAt === null || !sync || sync.history === "complete") return false;
    const retryBefore = Math.max(this.#startedAt, this.run.context.now() - INCOMPLETE_RETRY);
    return sync.history === "reading" || (sync.walkStartedAt ?? 0) < retryBefore;
  }

  /**
   * Sursa counts failures that the mirror lacks even after a reading, so they are on an old
   * delivery that it has reused.
   */
  #hidesFailures({
    id,
    consecutiveFailures,
    failureStreak,
    deliveriesReadAt,
    sync,
  }: PlannedEndpoint) {
    if ((consecutiveFailures ?? 0) <= failureStreak || sync?.history !== "complete") {
      this.#unexplained.delete(id);
      return false;
    }
    const now = this.run.context.now();
    const noticedAt = this.#unexplained.get(id) ?? now;
    const isDue = (deliveriesReadAt ?? 0) > noticedAt;
    this.#unexplained.set(id, isDue ? now + UNEXPLAINED_RETRY : noticedAt);
    return isDue;
  }

  #requestHistory(id: number, isFirstInLine: boolean) {
    if (this.scheduler.has(historyKey(id))) return;
    const reason = isFirstInLine ? "history-unhealthy" : "history";
    this.scheduler.request(historyKey(id), reason, () => walkHistory(this.run, id));
  }

  /** One endpoint a cycle, in turn, for the changes that give no sign. */
  #sweepNext(endpoints: PlannedEndpoint[]) {
    if (this.#sweep.pauseCycles-- > 0) return;
    const free = endpoints.filter(({ id }) => !this.scheduler.has(queueKey(id)));
    const next = free.find(({ id }) => id > this.#sweep.lastId) ?? free[0];
    if (!next) return;
    this.#sweep.lastId = next.id;
    this.request(next.id, "sweep");
  }
}
