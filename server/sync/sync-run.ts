import type { Context } from "@/server/context";
import type { EndpointSync, OrganizationSync } from "@/server/database/generated/sqlite/client";
import { recordSighting } from "@/server/mirror/record-sighting";
import type { Sighting } from "@/server/mirror/sighting";
import { type Lease, writeInTurn } from "@/server/mirror/write-in-turn";
import type { SursaClient } from "@/server/sursa/sursa-client";

/** What each part of one organization's sync is given. */
export type SyncRun = { context: Context; lease: Lease; sursa: SursaClient };

type Writer = Pick<SyncRun, "context" | "lease">;

export const offer = ({ context, lease }: Writer, sighting: Sighting) =>
  recordSighting(context, lease.organizationId, sighting, lease);

/** For a sighting that the mirror has no ground to refuse. */
export async function record(run: SyncRun, sighting: Sighting) {
  const recorded = await offer(run, sighting);
  if (!recorded.ok) throw new Error(recorded.failure.message);
  return recorded.value;
}

export const loadOrganizationSync = async (run: Writer) =>
  (await run.context.db.organizationSync.findUnique({
    where: { organizationId: run.lease.organizationId },
  })) ?? saveOrganizationSync(run, {});

export const saveOrganizationSync = ({ context, lease }: Writer, data: Partial<OrganizationSync>) =>
  writeInTurn(context, lease, (tx) =>
    tx.organizationSync.update({ where: { organizationId: lease.organizationId }, data }),
  );

export const saveEndpointSync = (
  { context, lease }: Writer,
  endpointId: number,
  update: Partial<EndpointSync>,
) =>
  writeInTurn(context, lease, (tx) =>
    tx.endpointSync.upsert({
      where: { endpointId },
      create: { endpointId, organizationId: lease.organizationId, ...update },
      update,
    }),
  );
