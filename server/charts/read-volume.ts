import { TZDate } from "@date-fns/tz";
import { z } from "zod";
import { startOfInterval, type Volume } from "@/domain/charts";
import { succeed, type Result } from "@/domain/result";
import { HOUR } from "@/domain/time";
import { periodFields } from "@/server/lists/period";
import { readRollups } from "@/server/rollups/read-rollups";
import { addCounts, ALL_ENDPOINTS } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";
import { attemptFigures } from "./attempt-figures";

export const readVolumeInput = z.object({ tz: periodFields.tz });

/** Today's volume. In a zone that is off the hour, it starts with the hour that holds midnight. */
export async function readVolume(
  { db, organization, now }: Scope,
  { tz = "UTC" }: z.output<typeof readVolumeInput>,
): Promise<Result<Volume>> {
  const since = startOfInterval(new TZDate(now(), tz).setHours(0, 0, 0, 0), HOUR);
  const keys = Array.from({ length: Math.floor((now() - since) / HOUR) + 1 }, (_, hour) => ({
    series: "24h" as const,
    endpointId: ALL_ENDPOINTS,
    start: since + hour * HOUR,
  }));
  const counts = keys.map(await readRollups(db, organization.id, keys)).reduce(addCounts, {});
  return succeed({ since, ...attemptFigures(counts) });
}
