import { deliveryState } from "@/domain/delivery-state";
import type { Delivery, Endpoint, EndpointSync } from "@/server/database/generated/sqlite/client";
import { differs } from "@/server/mirror/change";
import { hasEnded } from "@/server/mirror/delivery-columns";
import type { SursaDelivery } from "@/server/sursa/sursa-client";
import { describeSkipped } from "./describe-skipped";
import { listOrder } from "./list-order";
import { record, saveEndpointSync, type SyncRun } from "./sync-run";
import { type Task, type WalkedPage, type WalkEnd, walkList } from "./walk-list";

type Visit = (page: WalkedPage<SursaDelivery>) => Promise<boolean> | boolean;

/** With this many rows unreadable and none read, the rest of the list will be no better. */
const HOPELESS_ROWS = 20;

/** Failures that the organization's status reports, as they are not one endpoint's. */
const general = new Set(["unreachable", "bad-key", "rate-limited", "aborted"]);

/** One reading of an endpoint's deliveries: it puts pages into the mirror, and learns from them. */
export class DeliveryReader {
  /** When its first page was asked for. */
  startedAt: number | null = null;
  /** What the pages left out, by page, as one page can be read twice. */
  readonly #skipped = new Map<string | null, string[]>();
  /** The deliveries it met that may still change. */
  readonly #met = new Set<string>();
  #lastRow: SursaDelivery | undefined;
  #hasRows = false;
  hasBroughtChanges = false;
  /** It has met a delivery that has ended below the newest ones, so it has passed the queue. */
  isPastQueue = false;
  /** Where the next reading can find the new deliveries. It holds once this one has no gap. */
  marks: Partial<Pick<EndpointSync, "stopAtId" | "startCursor" | "startAtId">> = {};

  private constructor(
    readonly run: SyncRun,
    readonly endpoint: Endpoint,
    public sync: EndpointSync,
  ) {}

  static async open(run: SyncRun, id: number) {
    const { sync, ...endpoint } = await run.context.db.endpoint.findUniqueOrThrow({
      where: { id },
      include: { sync: true },
    });
    return new DeliveryReader(run, endpoint, sync ?? (await saveEndpointSync(run, id, {})));
  }

  get skipped() {
    return [...this.#skipped.values()].flat();
  }

  get understoodNothing() {
    return !this.#hasRows && this.#skipped.size > 0;
  }

  /** The mirror's row is no older than this reading. */
  isFresh(delivery: Delivery) {
    return this.#met.has(delivery.sursaId) || delivery.seenAt > (this.startedAt ?? Infinity);
  }

  /** Takes the mirror's row as fresh, though the list does not show it. */
  trust(delivery: Delivery) {
    this.#met.add(delivery.sursaId);
  }

  async save(changes: Partial<EndpointSync>) {
    const fields = Object.keys(changes) as (keyof EndpointSync)[];
    if (!differs(this.sync, { ...this.sync, ...changes }, fields)) return;
    this.sync = await saveEndpointSync(this.run, this.endpoint.id, changes);
  }

  /** Reads pages from a cursor on, until `isDone` or the end of the list. */
  async *walk(from: string | null, isDone: Visit): Task<WalkEnd> {
    this.#lastRow = undefined;
    const pages = walkList(
      (cursor) => this.run.sursa.listDeliveries(this.endpoint.sursaId, cursor),
      from,
      async (page) => {
        await this.#take(page);
        const isHopeless = this.understoodNothing && this.skipped.length >= HOPELESS_ROWS;
        return (await isDone(page)) || isHopeless ? "stop" : "go-on";
      },
    );
    let failure: string | null = null;
    for (let step = await pages.next(); ; step = await pages.next()) {
      if (step.done) return step.value;
      if (typeof step.value === "string") {
        if (failure !== null) await this.save({ trouble: (failure = null) });
      } else if (!general.has(step.value.kind)) {
        await this.save({ trouble: (failure = step.value.message) });
      }
      yield step.value;
    }
  }

  /** Notes a page of a walk that goes through the new deliveries, in either order. */
  mark({ rows, cursor }: WalkedPage<SursaDelivery>) {
    const [first] = rows;
    if (!first) return;
    // Stopping below the last open delivery gives each one a cursor as it leaves the first page.
    const open = rows.findLast((row) => deliveryState(row) !== "delivered");
    this.marks.stopAtId ??= (open ?? first).id;
    this.marks.startCursor = cursor;
    this.marks.startAtId = first.id;
  }

  async #take({ rows, unreadable, cursor, at }: WalkedPage<SursaDelivery>) {
    this.startedAt ??= at;
    if (unreadable.length > 0) {
      this.#skipped.set(cursor, unreadable);
      const { skipped } = this;
      await this.save({
        warning: describeSkipped("a list of deliveries", skipped.length, skipped),
      });
    }
    const last = rows.at(-1);
    if (!last) return;

    const changes = await record(this.run, {
      kind: "deliveries",
      endpointId: this.endpoint.id,
      deliveries: rows,
      page: { cursor },
      at,
    });
    this.hasBroughtChanges ||= changes.length > 0;
    for (const row of rows) if (deliveryState(row) !== "delivered") this.#met.add(row.id);

    const neighbours = this.#lastRow && cursor !== null ? [this.#lastRow, ...rows] : rows;
    const order = listOrder(neighbours, measures);
    // A handful of rows can mislead, so only a list's first page may overrule what was learned.
    if (order && (this.sync.order === null || cursor === null)) await this.save({ order });
    this.#lastRow = last;
    this.#hasRows = true;
    this.isPastQueue ||=
      this.sync.order === "newestFirst" && hasEnded({ state: deliveryState(last) });
  }
}

const measures = [
  (row: SursaDelivery) => row.createdAt,
  // Deliveries are attempted in turn, so one without attempts is newer than one with.
  (row: SursaDelivery) => row.attempts[0]?.startedAt ?? Number.MAX_SAFE_INTEGER,
  (row: SursaDelivery) => row.sequence,
];
