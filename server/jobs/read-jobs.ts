import { z } from "zod";
import { counted, sumOf } from "@/domain/count";
import { jobOutcome, jobProgress } from "@/domain/describe-job";
import { endpointName } from "@/domain/endpoint-name";
import { groupBy } from "@/domain/group-by";
import { itemStates } from "@/domain/job";
import type { ItemState, JobDetail, JobPart, JobSummary } from "@/domain/job";
import { succeed, type Result } from "@/domain/result";
import type { Prisma } from "@/server/database/generated/sqlite/client";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { cursorFields, keysetPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { noSuchJob, startedJobs, type JobInput } from "./find-job";
import { runningSteps } from "./running-parts";

const RECENT_JOBS = 3;

const include = {
  parts: {
    orderBy: { id: "asc" },
    include: { endpoint: { select: { sursaId: true, url: true, description: true } } },
  },
} satisfies Prisma.JobInclude;

type Row = Prisma.JobGetPayload<{ include: typeof include }>;

/** The two other states can hold 100,000 items, so they are worked out from the part's own counts. */
const rareStates = itemStates.filter((state) => state !== "planned" && state !== "accepted");

async function readParts({ db }: Scope, job: Row): Promise<JobPart[]> {
  const groups = await db.jobItem.groupBy({
    by: ["partId", "state"],
    where: { part: { jobId: job.id }, state: { in: rareStates } },
    _count: true,
  });
  const groupsOf = groupBy(groups, (group) => group.partId);
  return job.parts.map((part) => {
    const own = groupsOf.get(part.id) ?? [];
    const count = (state: ItemState) => own.find((group) => group.state === state)?._count ?? 0;
    const { step, outcome, note, tested, unblock, accepted, waiting, neverSent } = part;
    return {
      endpointId: part.endpoint.sursaId,
      endpointName: endpointName(part.endpoint),
      ...{ step, outcome, note, tested, unblock, accepted, waiting, neverSent },
      items: {
        accepted: part.redelivered,
        planned: part.itemCount - part.redelivered - sumOf(rareStates, count),
        queued: count("queued"),
        sending: count("sending"),
        failing: count("failing"),
        exhausted: count("exhausted"),
        refused: count("refused"),
        unknown: count("unknown"),
        omitted: count("omitted"),
      },
    };
  });
}

function summarize(job: Row, parts: JobPart[]): JobSummary {
  const { id, kind } = job;
  const endedAt = Math.max(...job.parts.map((part) => part.endedAt ?? Infinity));
  const subject = parts.length === 1 ? parts[0]?.endpointName : counted(parts.length, "endpoint");
  return {
    id,
    kind,
    name: `${kind === "recover" ? "Recovery of" : "Replay to"} ${subject}`,
    startedBy: job.createdBy,
    startedAt: job.startedAt ?? job.createdAt,
    endedAt: Number.isFinite(endedAt) ? endedAt : null,
    outcome: jobOutcome(kind, parts, job.cancelledBy),
    progress: jobProgress(kind, parts),
  };
}

const summarizeAll = (scope: Scope, jobs: Row[]) =>
  Promise.all(jobs.map(async (job) => summarize(job, await readParts(scope, job))));

export async function readJob(scope: Scope, { jobId }: JobInput): Promise<Result<JobDetail>> {
  const job = await scope.db.job.findFirst({
    where: { ...startedJobs(scope), id: jobId },
    include,
  });
  if (!job) return noSuchJob;
  const parts = await readParts(scope, job);
  return succeed({ ...summarize(job, parts), source: job.source, parts });
}

export const recentJobsInput = endpointInput.partial();

/** Every running job and the latest few, of one endpoint or of all, newest first. */
export async function listRecentJobs(
  scope: Scope,
  { endpointId }: z.output<typeof recentJobsInput>,
): Promise<Result<JobSummary[]>> {
  const { db, organization } = scope;
  const organizationId = organization.id;
  const own = endpointId === undefined ? {} : { endpoint: { organizationId, sursaId: endpointId } };
  const running = await db.jobPart.findMany({
    where: { organizationId, step: { in: runningSteps }, ...own },
    select: { jobId: true },
  });
  const latest = await db.job.findMany({
    where: { ...startedJobs(scope), parts: { some: own } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    select: { id: true },
    take: RECENT_JOBS,
  });
  const ids = new Set([...running.map(({ jobId }) => jobId), ...latest.map(({ id }) => id)]);
  if (ids.size === 0) return succeed([]);
  const jobs = await db.job.findMany({
    where: { id: { in: [...ids] } },
    orderBy: { id: "desc" },
    include,
  });
  return succeed(await summarizeAll(scope, jobs));
}

export const listJobsInput = z.object(cursorFields);

export async function listJobs(scope: Scope, cursor: z.output<typeof listJobsInput>) {
  const page = await keysetPage(cursor, ({ where, ...slice }) =>
    scope.db.job.findMany({ where: { AND: [startedJobs(scope), where] }, include, ...slice }),
  );
  return succeed({ ...page, rows: await summarizeAll(scope, page.rows) });
}
