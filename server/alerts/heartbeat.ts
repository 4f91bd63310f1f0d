import type { Shift } from "@/server/worker/shift";
import { callUrl } from "./http/call-url";

/** Makes the function that calls HEARTBEAT_URL if a cycle has gone well since it last did. */
export function heartbeat({ context, organization }: Shift) {
  const { db, now, log, settings } = context;
  let calledFor = now();
  let lastFailure: string | null = null;

  return async () => {
    if (settings.heartbeatUrl === null) return;
    const sync = await db.organizationSync.findUnique({
      where: { organizationId: organization.id },
      select: { lastGoodAt: true },
    });
    if (!sync?.lastGoodAt || sync.lastGoodAt <= calledFor) return;
    calledFor = sync.lastGoodAt;

    const called = await callUrl(new URL(settings.heartbeatUrl));
    const failure = called.ok ? null : called.failure;
    if (failure && failure !== lastFailure) log.warn(`HEARTBEAT_URL is failing. ${failure}`);
    lastFailure = failure;
  };
}
