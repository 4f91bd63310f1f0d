import { randomUUID } from "node:crypto";
import type { Decision } from "@/domain/alerts/decide";
import { DAY } from "@/domain/time";
import type { Transaction } from "@/server/database/database";

const KEPT_FOR = 30 * DAY;

/** Puts what was decided into the outbox. A channel that is new gets the summary in its place. */
export async function queueMessages(
  tx: Transaction,
  organizationId: number,
  { messages, summary }: Decision,
  now: number,
) {
  for (const { id, briefedAt } of await tx.alertChannel.findMany({ where: { organizationId } })) {
    const briefing = briefedAt === null ? summary : null;
    if (briefing) await tx.alertChannel.update({ where: { id }, data: { briefedAt: now } });
    for (const message of briefing ?? messages) {
      const json = JSON.stringify(message);
      await tx.alertMessage.create({
        data: { channelId: id, key: randomUUID(), json, createdAt: now, nextTryAt: now },
      });
      await tx.alertMessage.deleteMany({
        where: { channelId: id, nextTryAt: null, createdAt: { lt: now - KEPT_FOR } },
      });
    }
  }
}
