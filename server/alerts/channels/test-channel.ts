import { randomUUID } from "node:crypto";
import { testMessage } from "@/domain/alerts/compose";
import { fail, succeed, type Result } from "@/domain/result";
import { MINUTE } from "@/domain/time";
import { completeAuditEntry, writeAuditEntry } from "@/server/audit/audit-entry";
import type { AlertChannel } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { findChannel, type ChannelInput } from "./find-channel";
import { sendToChannel } from "./send-to-channel";

/** A test that began longer ago than a send can take has died with its process. */
export const isTesting = ({ testStartedAt }: AlertChannel, now: number) =>
  testStartedAt !== null && now - testStartedAt < MINUTE;

/** Marks the channel as being tested, and gives the test to run. Its result is kept on the channel. */
export async function prepareChannelTest(
  scope: Scope,
  input: ChannelInput,
): Promise<Result<() => Promise<void>>> {
  const { db, now, organization } = scope;
  const found = await findChannel(scope, input);
  if (!found.ok) return found;
  const channel = found.value;
  if (isTesting(channel, now())) {
    return fail({ kind: "refused", message: "A test is on its way already." });
  }
  const where = { id: channel.id };
  await db.alertChannel.updateMany({ where, data: { testStartedAt: now() } });
  const subject = { action: "channel.test", target: channel.label } as const;
  const entry = await writeAuditEntry(scope, subject, "unknown");

  return succeed(async () => {
    const sending = { key: randomUUID(), message: testMessage(organization), note: null };
    const health = await sendToChannel(scope, channel, sending);
    const { failure } = health;
    await db.alertChannel.updateMany({
      where,
      data: { ...health, testStartedAt: null, ...(failure === null && { testedAt: now() }) },
    });
    await completeAuditEntry(
      scope,
      entry,
      failure === null ? { outcome: "done" } : { outcome: "refused", detail: failure },
    );
  });
}
