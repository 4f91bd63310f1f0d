import type { Message } from "@/domain/alerts/message";
import { DAY, formatExact, MINUTE, SECOND } from "@/domain/time";
import type { AlertChannel } from "@/server/database/generated/sqlite/client";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Shift } from "@/server/worker/shift";
import { sendToChannel } from "../channels/send-to-channel";

const GIVE_UP_AFTER = 3 * DAY;
/** Longer than a send takes, so that a worker that takes over leaves one under way alone. */
const CLAIM_SPAN = MINUTE;
const LATE_AFTER = 5 * MINUTE;

const waitAfter = (tries: number) => Math.min(5 * SECOND * 2 ** (tries - 1), 5 * MINUTE);

/** Tries the channel's oldest unsent message, if it is due. The rest wait, to keep their order. */
export async function sendNext({ context, organization, lease }: Shift, channel: AlertChannel) {
  const { db, now, log } = context;
  const row = await db.alertMessage.findFirst({
    where: { channelId: channel.id, nextTryAt: { not: null } },
    orderBy: { id: "asc" },
  });
  if (!row || (row.nextTryAt ?? 0) > now()) return;
  const { id, key, createdAt } = row;
  const tries = row.tries + 1;

  const claimed = await writeInTurn(context, lease, (tx) =>
    tx.alertMessage.updateMany({
      where: { id, tries: row.tries, sentAt: null },
      data: { tries, nextTryAt: now() + CLAIM_SPAN },
    }),
  );
  if (claimed.count === 0) return;

  const isLate = now() - createdAt > LATE_AFTER;
  const note = isLate ? `This comes late. It was written ${formatExact(createdAt, "UTC")}.` : null;
  const message = JSON.parse(row.json) as Message;
  const health = await sendToChannel(context, channel, { key, message, note });

  const retryAt = now() - createdAt < GIVE_UP_AFTER ? now() + waitAfter(tries) : null;
  const outcome = health.failure ? { nextTryAt: retryAt } : { nextTryAt: null, sentAt: now() };
  // Not under the lease: a message that was sent must be known as sent, whoever holds it by now.
  await db.$transaction(async (tx) => {
    await tx.alertMessage.updateMany({ where: { id, sentAt: null }, data: outcome });
    await tx.alertChannel.updateMany({ where: { id: channel.id }, data: health });
  });

  if (health.failure !== channel.failure) {
    const about = { org: organization.slug, channel: channel.id };
    if (health.failure) log.warn(about, `An alert channel is failing. ${health.failure}`);
    else log.info(about, "An alert channel works again.");
  }
}
