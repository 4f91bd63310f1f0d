import { createHash } from "node:crypto";
import { fail, type Result, succeed } from "@/domain/result";
import { describeMixUp } from "@/server/mirror/pin-organization";
import { whyAnotherOrganization } from "@/server/organizations/check-same-organization";
import type { Trouble } from "./read-feed";
import { loadOrganizationSync, saveOrganizationSync, type SyncRun } from "./sync-run";

/**
 * Makes sure that the key reads the organization whose history this is. The new part of the feed
 * cannot show that when it is empty, and another organization's list would delete every endpoint.
 */
export async function checkAccess(
  run: SyncRun,
  sealedKey: string | null,
): Promise<Result<null, Trouble>> {
  const { context, lease } = run;
  const { _count, ...organization } = await context.db.organization.findUniqueOrThrow({
    where: { id: lease.organizationId },
    include: { _count: { select: { endpoints: true } } },
  });
  const checkedAccess = createHash("sha256")
    .update(`${context.settings.sursaApiUrl} ${sealedKey}`)
    .digest("hex");
  const isChecked = (await loadOrganizationSync(run)).checkedAccess === checkedAccess;

  if (organization.sursaOrgId !== null || _count.endpoints > 0) {
    const feed = await run.sursa.listEvents({});
    if (!feed.ok) return isChecked ? succeed(null) : feed;
    const named = feed.value.rows.find((event) => event.orgId !== null)?.orgId;
    if (organization.sursaOrgId !== null && named) {
      const message = describeMixUp(organization.sursaOrgId, named);
      if (named !== organization.sursaOrgId) return fail({ kind: "other-organization", message });
    } else if (!isChecked) {
      const why = await whyAnotherOrganization(context, organization);
      const message = `Sync has stopped, as the admin key seems to be another organization's: ${why}.`;
      if (why) return fail({ kind: "other-organization", message });
    }
  }
  if (!isChecked) await saveOrganizationSync(run, { checkedAccess });
  return succeed(null);
}
