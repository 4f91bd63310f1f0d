import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import { listActiveOrganizations } from "@/server/organizations/list-active-organizations";
import { purgeOrganizations } from "@/server/organizations/purge-organizations";
import { takeLease } from "./lease";
import { repeat } from "./repeat";
import { serveOrganization } from "./serve-organization";

type Served = { sealedKey: string | null; stop: AbortController; done: Promise<void> };

/** Serves every organization whose lease it can take, and looks for more each second. */
export function startWorker(context: Context) {
  const served = new Map<number, Served>();
  const stopping = new AbortController();

  async function review() {
    const organizations = await listActiveOrganizations(context);
    const keys = new Map(organizations.map(({ id, sealedKey }) => [id, sealedKey]));
    for (const [id, { sealedKey, stop }] of served) if (keys.get(id) !== sealedKey) stop.abort();

    for (const organization of organizations) {
      const { id, sealedKey } = organization;
      const lease = served.has(id) || stopping.signal.aborted ? null : await takeLease(context, id);
      if (!lease) continue;
      const stop = new AbortController();
      const serving = serveOrganization(context, organization, lease, stop.signal);
      served.set(id, { sealedKey, stop, done: serving.finally(() => served.delete(id)) });
    }
  }

  const { signal } = stopping;
  const reviewing = repeat({ context, signal }, SECOND, review);
  const purging = repeat({ context, signal }, SECOND, () => purgeOrganizations(context, signal));
  return {
    async stop() {
      stopping.abort();
      await reviewing;
      for (const { stop } of served.values()) stop.abort();
      await Promise.all([purging, ...[...served.values()].map(({ done }) => done)]);
    },
  };
}
