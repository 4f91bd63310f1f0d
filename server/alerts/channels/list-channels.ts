import type { Channel } from "@/domain/alerts/channel";
import type { Scope } from "@/server/scope";
import { isTesting } from "./test-channel";

export async function listChannels({ db, now, organization }: Scope): Promise<Channel[]> {
  const rows = await db.alertChannel.findMany({
    where: { organizationId: organization.id },
    include: { messages: { where: { nextTryAt: { not: null } }, select: { id: true } } },
    orderBy: { id: "asc" },
  });
  return rows.map((row) => {
    const { id, kind, label, testedAt, failure, failingSince } = row;
    return {
      id,
      kind,
      label,
      testing: isTesting(row, now()),
      testedAt,
      failing: failure && failingSince !== null ? { reason: failure, since: failingSince } : null,
      waiting: row.messages.length,
    };
  });
}
