import type { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { fail, succeed } from "@/domain/result";
import { writeAudited } from "@/server/audit/write-audited";
import { noteField, signNote } from "@/server/input/set-aside-note";
import { endpointInput, onEndpoint } from "./find-endpoint";
import { readSummary } from "./read-summary";

export const retireInput = endpointInput.extend({ note: noteField });

/** Stops counting a disabled endpoint as trouble, for as long as it stays disabled. */
export const retireEndpoint = onEndpoint(
  async (scope, { id }, { endpointId, note }: z.output<typeof retireInput>) => {
    const { endpoint } = await readSummary(scope, id);
    if (endpoint.state !== "disabled") {
      return fail({ kind: "refused", message: "Only a disabled endpoint can be retired." });
    }
    const update = { ...signNote(scope, note), lastAttemptAt: endpoint.last?.startedAt ?? null };
    await writeAudited(scope, async (tx, audit) => {
      await tx.retirement.upsert({
        where: { endpointId: id },
        create: { endpointId: id, organizationId: scope.organization.id, ...update },
        update,
      });
      await audit({ action: "endpoint.retire", target: endpoint.name, endpointId, detail: note });
    });
    return succeed(null);
  },
);

export const undoRetirement = onEndpoint(async (scope, endpoint) => {
  const subject = { target: endpointName(endpoint), endpointId: endpoint.sursaId };
  await writeAudited(scope, async (tx, audit) => {
    const { count } = await tx.retirement.deleteMany({ where: { endpointId: endpoint.id } });
    if (count > 0) await audit({ action: "endpoint.restore", ...subject });
  });
  return succeed(null);
});
