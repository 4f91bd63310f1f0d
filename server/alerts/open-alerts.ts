import { decideAlerts } from "@/domain/alerts/decide";
import { wantsTest } from "@/domain/alerts/decide-overlaps";
import { prepareTest } from "@/server/endpoints/send-test";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import { consoleScope, type Scope } from "@/server/scope";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import type { Shift } from "@/server/worker/shift";
import { readEndedOverlaps, readMemory } from "./alert-memory";
import { queueMessages } from "./outbox/queue-messages";
import { readSituation } from "./read-situation";

/** One organization's alerting, for as long as the shift lasts. It keeps no time of its own. */
export function openAlerts({ context, organization, lease, signal }: Shift) {
  const { db, now } = context;
  const organizationId = organization.id;
  const watchingSince = now();

  async function currentScope(): Promise<Scope> {
    // Read again, as it may have been renamed.
    const current = await db.organization.findUniqueOrThrow({ where: { id: organizationId } });
    return consoleScope(context, current);
  }

  return {
    /** Decides what to say. The messages and the memory of them are stored together, or neither. */
    async review() {
      const scope = await currentScope();
      const memory = await readMemory(scope);
      const situation = await readSituation(scope, memory, watchingSince);
      const decision = decideAlerts(memory, situation, now());

      const json = JSON.stringify(decision.memory);
      const isIdle =
        json === JSON.stringify(memory) &&
        decision.messages.length + decision.lapsed.length === 0 &&
        (await db.alertChannel.count({ where: { organizationId, briefedAt: null } })) === 0;
      if (isIdle) return;

      await writeInTurn(context, lease, async (tx) => {
        await tx.alertState.upsert({
          where: { organizationId },
          create: { organizationId, json },
          update: { json },
        });
        await queueMessages(tx, organizationId, decision, now());
        for (const { endpointId, at } of decision.lapsed) {
          await tx.alertHush.deleteMany({ where: { organizationId, endpointId, at } });
        }
      });
    },

    /** Sends a test to each endpoint whose overlap has ended. A later review reads its result. */
    async testAfterOverlaps() {
      const scope = await currentScope();
      const ended = await readEndedOverlaps(scope, await readMemory(scope));
      for (const { endpoint } of ended.filter(({ watch, test }) => wantsTest(watch, test))) {
        if (signal.aborted || (await readSyncStatus(context, organizationId)).trouble) return;
        await (await prepareTest(scope, endpoint)).run();
      }
    },
  };
}
