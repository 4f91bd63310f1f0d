import { endpointName } from "@/domain/endpoint-name";
import { maskUrlsIn } from "@/domain/mask-url";
import type { Failure, Result } from "@/domain/result";
import type { AssumedRoute } from "@/domain/sync-status";
import { completeAuditEntry, writeAuditEntry, type AuditSubject } from "@/server/audit/audit-entry";
import { expectChanges } from "@/server/audit/expect-changes";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { recordSighting } from "@/server/mirror/record-sighting";
import type { Sighting } from "@/server/mirror/sighting";
import { sursaFor } from "@/server/organizations/sursa-for";
import type { Scope } from "@/server/scope";
import type {
  EndpointFields,
  Reply,
  SursaClient,
  SursaEndpoint,
  SursaFailure,
} from "@/server/sursa/sursa-client";
import { noteMissingRoute } from "@/server/sync/note-missing-route";
import { followEndpoint } from "@/server/sync/watch-endpoint";
import { credentialMasker } from "./mask-credentials";

type Write<T> = Pick<AuditSubject, "action" | "detail"> & {
  /** The endpoint acted on or, for one that is yet to be made, its name. */
  on: Endpoint | string;
  route?: AssumedRoute;
  /** What a creation or an edit asks for, by which sync knows the change as ours. */
  fields?: Partial<EndpointFields>;
  call: (sursa: SursaClient) => Reply<T>;
  /** What the reply shows, for the mirror. */
  sighting?: (value: T, at: number) => Sighting | null;
};

export const endpointSighting = (endpoint: SursaEndpoint | null, at: number): Sighting | null =>
  endpoint && { kind: "endpoints", at, endpoints: [endpoint], wholeList: false };

const passingKinds = new Set<SursaFailure["kind"]>([
  "aborted",
  "bad-key",
  "rate-limited",
  "timeout",
  "unreachable",
]);

function toFailure({ kind, message, outcomeUnknown }: SursaFailure): Failure {
  if (outcomeUnknown) return { kind: "unknown", message };
  if (passingKinds.has(kind)) return { kind: "refused", message, passing: true };
  return { kind: kind === "rejected" ? "invalid" : "refused", message };
}

/** Every write: audited before the call and after it, and its reply put into the mirror. */
export async function writeToSursa<T>(
  scope: Scope,
  { action, detail, on, route, fields, call, sighting }: Write<T>,
): Promise<Result<T> & { at: number }> {
  const { organization, actor, log } = scope;
  const subject =
    typeof on === "string" ? { target: on } : { target: endpointName(on), endpointId: on.sursaId };
  const entry = await writeAuditEntry(scope, { action, detail, ...subject }, "unknown");
  await expectChanges(scope, entry, { action, fields });

  const errand = actor.kind === "console" ? actor.errand : undefined;
  const caller = actor.kind === "person" ? "person" : "job";
  const reply = await call(sursaFor(scope, organization, caller, errand?.signal, errand?.mayLeave));
  // Sursa's refusal may quote the URL, and goes on to the audit log and to operators.
  const mask = credentialMasker(typeof on === "string" ? [] : [on.url]);
  const explain = ({ message }: SursaFailure) => maskUrlsIn(mask(message));

  try {
    if (reply.ok) {
      const seen = sighting?.(reply.value, reply.at);
      const endpointId = seen?.kind === "endpoints" ? seen.endpoints[0]?.id : undefined;
      await completeAuditEntry(scope, entry, { outcome: "done", endpointId });
      if (seen) await recordSighting(scope, organization.id, seen);
    } else {
      const { kind, outcomeUnknown } = reply.failure;
      await completeAuditEntry(scope, entry, {
        outcome: outcomeUnknown ? "unknown" : "refused",
        detail: [detail, explain(reply.failure)].filter(Boolean).join(" "),
      });
      if (route && kind === "missing-route") await noteMissingRoute(scope, organization.id, route);
    }
    // A job asks for one reading after many writes, or readings would take half its budget.
    if (typeof on !== "string" && !errand) await followEndpoint(scope, on);
  } catch (err) {
    // The write stands at Sursa, and the reply may hold the only copy of a secret. Sync catches up.
    log.error({ err, action }, "Could not record Sursa's reply");
  }

  if (reply.ok) return reply;
  const failure = toFailure({ ...reply.failure, message: explain(reply.failure) });
  return { ok: false, failure, at: reply.at };
}
