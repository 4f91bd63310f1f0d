import { z } from "zod";
import { fail } from "@/domain/result";
import type { Scope } from "@/server/scope";

const message = "There is no such job.";

export const jobInput = z.object({ jobId: z.coerce.number(message).pipe(z.int32(message)) });
export type JobInput = z.output<typeof jobInput>;

export const noSuchJob = fail({ kind: "not-found", message });

/** Another organization's job is simply not found, and neither is a preview. */
export const startedJobs = ({ organization }: Scope) => ({
  organizationId: organization.id,
  startedAt: { not: null },
});
