import type { EndpointSummary } from "@/domain/endpoint";
import type { Transaction } from "@/server/database/database";
import type {
  Endpoint,
  Job,
  JobPart,
  PartOutcome,
} from "@/server/database/generated/sqlite/client";
import { readSummary } from "@/server/endpoints/read-summary";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import { countNeverSent } from "@/server/reconciliation/never-sent";
import { consoleScope, type Scope } from "@/server/scope";
import { followEndpoint, watchEndpoint } from "@/server/sync/watch-endpoint";
import type { Shift } from "@/server/worker/shift";
import { runningSteps } from "./running-parts";

/** After a step: go straight on to the next, or wait until the mirror has news of the endpoint. */
export type Next = "go-on" | "wait";

const scopeOf = ({ context, organization }: Shift): Scope => consoleScope(context, organization);

/** One step's view of a part and its endpoint. Every write that it makes is under the lease. */
export class PartRun {
  readonly scope: Scope;

  private constructor(
    readonly shift: Shift,
    readonly job: Job,
    readonly part: JobPart,
    readonly row: Endpoint,
    readonly endpoint: EndpointSummary,
  ) {
    this.scope = scopeOf(shift);
  }

  static async open(shift: Shift, id: number) {
    const { job, ...part } = await shift.context.db.jobPart.findUniqueOrThrow({
      where: { id },
      include: { job: true },
    });
    const { row, endpoint } = await readSummary(scopeOf(shift), part.endpointId);
    return new PartRun(shift, job, part, row, endpoint);
  }

  /** Whether the endpoint's queue has been read later than that. */
  isReadAfter(time: number) {
    return this.endpoint.readAt !== null && this.endpoint.readAt > time;
  }

  write<T>(write: (tx: Transaction) => Promise<T>) {
    return writeInTurn(this.scope, this.shift.lease, write);
  }

  /** Changes a running part. One that was cancelled meanwhile stays as it is. */
  async save(data: Partial<JobPart>) {
    await this.write((tx) => tx.jobPart.updateMany({ where: this.#whileRunning, data }));
    Object.assign(this.part, data);
  }

  async moveTo(step: JobPart["step"], data: Partial<JobPart> = {}): Promise<Next> {
    await this.save({ step, since: this.scope.now(), note: null, ...data });
    return "go-on";
  }

  async end(outcome: PartOutcome, note: string | null = null) {
    const { scope, job, row } = this;
    const neverSent = job.kind === "recover" ? await countNeverSent(scope, row) : null;
    return this.moveTo("settle", { outcome, note, neverSent, endedAt: scope.now() });
  }

  /** Has sync read the endpoint: closely after the part has acted, and then in every cycle. */
  async awaitReading(): Promise<Next> {
    const { scope, row, part } = this;
    const isFollowed = await scope.db.endpointSync.count({
      where: { endpointId: row.id, followedAt: { gte: part.since } },
    });
    await (isFollowed ? watchEndpoint : followEndpoint)(scope, row);
    return "wait";
  }

  /**
   * The scope for a write to Sursa. The request leaves only if, once the budget allows it, the
   * part still runs, the lease still holds and `noteSending` is saved.
   */
  errand(noteSending?: (tx: Transaction) => Promise<unknown>): Scope {
    const mayLeave = () =>
      this.write(async (tx) => {
        if (!(await tx.jobPart.count({ where: this.#whileRunning }))) return false;
        await noteSending?.(tx);
        return true;
      }).catch(() => false);
    const errand = { startedBy: this.job.createdBy, signal: this.shift.signal, mayLeave };
    return { ...this.scope, actor: { kind: "console", errand } };
  }

  get #whileRunning() {
    return { id: this.part.id, step: { in: runningSteps } };
  }
}
