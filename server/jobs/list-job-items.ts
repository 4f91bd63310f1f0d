import { z } from "zod";
import { deliveryName } from "@/domain/delivery";
import { endpointName } from "@/domain/endpoint-name";
import { itemStates, type JobItem, type JobItemPage } from "@/domain/job";
import { succeed, type Result } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { jobInput, noSuchJob, startedJobs } from "./find-job";

const PAGE_SIZE = 50;

export const jobItemsInput = jobInput.extend({
  state: z.enum(itemStates, "That is not a state of a job’s item.").optional(),
  after: z
    .string()
    .regex(/^\d{1,9}_\d{1,9}$/, "The link to this page is broken.")
    .optional(),
});

/** A page of a job's items, an endpoint at a time, in the order in which they are sent. */
export async function listJobItems(
  scope: Scope,
  { jobId, state, after = "0_0" }: z.output<typeof jobItemsInput>,
): Promise<Result<JobItemPage>> {
  const { db } = scope;
  const [fromPart, fromPosition] = after.split("_").map(Number);
  const job = await db.job.findFirst({
    where: { ...startedJobs(scope), id: jobId },
    select: {
      parts: {
        where: { id: { gte: fromPart }, items: { some: { state } } },
        orderBy: { id: "asc" },
        include: { endpoint: true },
        take: PAGE_SIZE + 2,
      },
    },
  });
  if (!job) return noSuchJob;

  const rows: JobItem[] = [];
  for (const { id: partId, endpoint, outcome } of job.parts) {
    if (rows.length > PAGE_SIZE) break;
    const items = await db.jobItem.findMany({
      where: { partId, state, position: { gt: partId === fromPart ? fromPosition : 0 } },
      orderBy: { position: "asc" },
      take: PAGE_SIZE + 1 - rows.length,
    });
    for (const item of items) {
      rows.push({
        key: `${partId}_${item.position}`,
        endpointId: endpoint.sursaId,
        endpointName: endpointName(endpoint),
        id: item.deliveryId,
        name: deliveryName(item),
        state: item.state,
        isOver: outcome !== null,
        note: item.note,
      });
    }
  }
  const page = rows.slice(0, PAGE_SIZE);
  return succeed({ rows: page, next: rows.length > PAGE_SIZE ? (page.at(-1)?.key ?? null) : null });
}
