import { z } from "zod";
import { succeed, type Result } from "@/domain/result";
import { skips } from "@/domain/sandbox";
import { formatSpan } from "@/domain/time";
import type { Scope } from "@/server/scope";
import { controlSandbox } from "./control-sandbox";

export const fastForwardInput = z.object({ ms: z.literal(skips) });

export async function fastForward(
  scope: Scope,
  { ms }: z.output<typeof fastForwardInput>,
): Promise<Result<"done" | "under-way">> {
  // Only a running queue has timers. One that was followed a moment ago may have begun unseen.
  const follow = await scope.db.endpoint.findMany({
    where: {
      organizationId: scope.organization.id,
      deletedAt: null,
      status: "active",
      OR: [{ headId: { not: null } }, { sync: { watchedUntil: { gt: scope.now() } } }],
    },
  });
  const result = await controlSandbox(scope, {
    action: "sandbox.fast-forward",
    target: scope.organization.name,
    detail: `By ${formatSpan(ms)}.`,
    operate: (controls) => controls.fastForward(ms),
    follow,
  });
  if (result.ok) return succeed("done");
  return result.failure.kind === "unknown" ? succeed("under-way") : result;
}
