import { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";
import type { AlertChannel } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";

export const channelInput = z.object({ channelId: z.int32() });
export type ChannelInput = z.output<typeof channelInput>;

/** Another organization's channel is simply not found. */
export async function findChannel(
  { db, organization }: Scope,
  { channelId }: ChannelInput,
): Promise<Result<AlertChannel>> {
  const where = { id: channelId, organizationId: organization.id };
  const channel = await db.alertChannel.findFirst({ where });
  if (channel) return succeed(channel);
  return fail({ kind: "not-found", message: "There is no such channel." });
}
