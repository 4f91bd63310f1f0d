import type { AuditAction } from "@/domain/audit-actions";
import { DAY } from "@/domain/time";
import type { Scope } from "@/server/scope";
import type { EndpointFields } from "@/server/sursa/sursa-client";
import { comparable, type Aspect } from "./endpoint-differences";

type Expectation = { aspect: Aspect; value?: string };

/** Sync has long since seen what these did, unless the console was off all that time. */
const FORGET_AFTER = 30 * DAY;

async function expectationsOf(
  { db, now, organization }: Scope,
  action: AuditAction,
  fields: Partial<EndpointFields>,
): Promise<Expectation[]> {
  const { url, description, eventTypes, payload } = fields;
  switch (action) {
    case "endpoint.create":
      return [{ aspect: "created", value: url && comparable.url(url) }];
    case "endpoint.edit":
      return (
        [
          { aspect: "url", value: url && comparable.url(url) },
          { aspect: "description", value: description && comparable.description(description) },
          { aspect: "eventTypes", value: eventTypes && comparable.eventTypes(eventTypes) },
          { aspect: "payload", value: payload },
        ] as const
      ).filter(({ value }) => value !== undefined);
    case "endpoint.delete":
      return [{ aspect: "deleted" }];
    case "endpoint.resume":
      return [{ aspect: "resumed" }];
    case "secret.rotate":
    case "secret.revoke-previous":
      return [{ aspect: "secret" }];
    case "sandbox.fast-forward": {
      // It brings the end of every overlap closer, which looks like a rotation.
      const where = { organizationId: organization.id, previousSecretExpiresAt: { gt: now() } };
      return Array.from({ length: await db.endpoint.count({ where }) }, () => ({
        aspect: "secret",
      }));
    }
    default:
      return [];
  }
}

/**
 * Notes what a write will change, before its call: sync may see the change ahead of the reply, or
 * with no reply at all, and must not blame it on the outside.
 */
export async function expectChanges(
  scope: Scope,
  entryId: number,
  { action, fields = {} }: { action: AuditAction; fields?: Partial<EndpointFields> },
) {
  const { db, now } = scope;
  const expected = await expectationsOf(scope, action, fields);
  if (expected.length === 0) return;
  await db.expectedChange.deleteMany({
    where: { entry: { createdAt: { lt: now() - FORGET_AFTER } } },
  });
  await db.expectedChange.createMany({ data: expected.map((change) => ({ ...change, entryId })) });
}
