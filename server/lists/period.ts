import { TZDate } from "@date-fns/tz";
import { z } from "zod";
import { DAY, HOUR, isZone, MINUTE } from "@/domain/time";

const units = { m: MINUTE, h: HOUR, d: DAY } as const;
const day = z.iso.date();
const instant = z.iso.datetime({ offset: true });
const ago = /^(\d{1,4})\s*([mhd])$/i;

const bound = z
  .string()
  .trim()
  // In a URL typed by hand, the plus of an offset arrives as a space.
  .overwrite((text) => text.replace(/^(\S+T\S+) (\d\d:\d\d)$/, "$1+$2"))
  .refine(
    (text) => ago.test(text) || day.safeParse(text).success || instant.safeParse(text).success,
    {
      error: ({ input }) =>
        `“${String(input)}” is not a day (2026-10-25), a time with its zone, or an age (24h).`,
    },
  );

/** The fields of a URL that name a period. Days are whole days in the zone `tz`. */
export const periodFields = {
  from: bound.optional(),
  to: bound.optional(),
  tz: z
    .string()
    .trim()
    .refine(isZone, { error: ({ input }) => `“${String(input)}” is not a time zone.` })
    .optional(),
};

type Period = { from?: string; to?: string; tz?: string };

function toTime(text: string, zone: string, now: number, daysLater: 0 | 1) {
  const [, amount, unit] = ago.exec(text.toLowerCase()) ?? [];
  if (amount) return now - Number(amount) * units[unit as keyof typeof units];
  const parsed = new Date(text);
  if (!day.safeParse(text).success) return parsed.getTime();
  const date = parsed.getUTCDate() + daysLater;
  return new TZDate(parsed.getUTCFullYear(), parsed.getUTCMonth(), date, zone).getTime();
}

/** The period as a condition on a time. A last day is included, and a last instant is not. */
export const periodBounds = ({ from, to, tz = "UTC" }: Period, now: number) => ({
  gte: from === undefined ? undefined : toTime(from, tz, now, 0),
  lt: to === undefined ? undefined : toTime(to, tz, now, 1),
});
