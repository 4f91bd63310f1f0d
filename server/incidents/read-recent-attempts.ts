import { isSuccess } from "@/domain/attempt";
import type { Symptoms } from "@/domain/diagnosis/diagnosis";
import { groupBy } from "@/domain/group-by";
import type { Context } from "@/server/context";
import { join, queryRows, sql } from "@/server/database/sql";

/** Enough to show a receiver that fails one attempt in ten. */
const RECENT_ATTEMPTS = 40;
const RESPONSE_SHOWN = 240;

type Row = Symptoms["attempts"][number] & { endpointId: number; response: string | null };

/** The latest attempts of each endpoint, oldest first, in one query that walks no history. */
export async function readRecentAttempts({ db }: Context, endpointIds: number[]) {
  const rows = await queryRows<Row>(
    db,
    sql`
    SELECT a."endpointId", a."startedAt", a."statusCode", a."durationMs", a."error", d."eventId",
      CASE WHEN d."id" = e."latestId" AND a."number" = d."attemptCount"
        THEN substr(a."responseBody", 1, ${RESPONSE_SHOWN + 1}) END AS "response"
    FROM "Endpoint" e
    JOIN "Attempt" a ON a."endpointId" = e."id" AND a."startedAt" >= COALESCE((
      SELECT "startedAt" FROM "Attempt" WHERE "endpointId" = e."id"
      ORDER BY "startedAt" DESC LIMIT 1 OFFSET ${RECENT_ATTEMPTS - 1}
    ), 0)
    JOIN "Delivery" d ON d."id" = a."deliveryId"
    WHERE e."id" IN (${join(endpointIds)})
    ORDER BY a."startedAt", d."id" = e."latestId", d."createdAt", d."sequence", a."number"`,
  );
  return groupBy(rows, (row) => row.endpointId);
}

/** The start of the latest response on one line, if it was a refusal. */
export function lastRefusal(attempts: Row[]) {
  const last = attempts.at(-1);
  if (!last?.response || isSuccess(last.statusCode)) return null;
  const line = last.response.slice(0, RESPONSE_SHOWN).replace(/\s+/g, " ").trim();
  return last.response.length > RESPONSE_SHOWN ? `${line}…` : line;
}
