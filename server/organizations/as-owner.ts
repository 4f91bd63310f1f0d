import { ONLY_THE_OWNER } from "@/domain/organization";
import { fail, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Scope } from "@/server/scope";

export const isOwner = async ({ db, actor }: Scope) =>
  actor.kind === "person" &&
  (await db.user.count({ where: { id: actor.userId, isOwner: true } })) > 0;

/** Keeps a use case for the console's owner, as it reaches beyond one organization. */
export const asOwner =
  <Input, Value>(run: (scope: Scope, input: Input) => Promise<Result<Value>>) =>
  async (scope: Scope, input: Input): Promise<Result<Value>> => {
    if (await isOwner(scope)) return run(scope, input);
    await writeAuditEntry(
      scope,
      { action: "access.refuse", target: "manage-organizations", detail: ONLY_THE_OWNER },
      "refused",
    );
    return fail({ kind: "forbidden", message: ONLY_THE_OWNER });
  };
