export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The reader's present and IANA time zone. Server and browser write the same text from it. */
export type Clock = { now: number; zone: string };

const formats = new Map<string, Intl.DateTimeFormat>();

// Only the parts are taken from Intl, as its punctuation differs between Node and browsers.
export function partsOf(at: number, zone: string) {
  const format =
    formats.get(zone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone: zone,
      hourCycle: "h23",
      weekday: "long",
      year: "numeric",
      month: "short",
      day: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      second: "2-digit",
    });
  formats.set(zone, format);
  const part = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  return {
    weekday: `${part.weekday}`,
    date: `${part.day} ${part.month} ${part.year}`,
    time: `${part.hour}:${part.minute}`,
    second: `${part.second}`,
  };
}

export function isZone(zone: string) {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: zone });
    return true;
  } catch {
    return false;
  }
}

/** "45 s", "6 min", "7 h", "4 days". Hours run to three days, the length of Sursa's retries. */
export function formatSpan(ms: number) {
  if (ms < MINUTE) return `${Math.max(0, Math.floor(ms / SECOND))} s`;
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min`;
  if (ms < 3 * DAY) return `${Math.floor(ms / HOUR)} h`;
  return `${Math.floor(ms / DAY)} days`;
}

/** "23 h 59 min", for a countdown. */
export function formatCountdown(ms: number) {
  if (ms < HOUR) return formatSpan(ms);
  return `${Math.floor(ms / HOUR)} h ${Math.floor((ms % HOUR) / MINUTE)} min`;
}

export function formatRelative(at: number, now: number) {
  if (Math.abs(at - now) < 10 * SECOND) return "just now";
  return at < now ? `${formatSpan(now - at)} ago` : `in ${formatSpan(at - now)}`;
}

/** "18:40" today, "Monday 03:00" within the coming days, and with its date otherwise. */
export function formatMoment(at: number, { now, zone }: Clock) {
  const { weekday, date, time } = partsOf(at, zone);
  if (date === partsOf(now, zone).date) return time;
  return at > now && at - now < 6 * DAY ? `${weekday} ${time}` : `${date}, ${time}`;
}

export function formatExact(at: number, zone: string) {
  const { date, time, second } = partsOf(at, zone);
  return `${date}, ${time}:${second} ${zone}`;
}

export const formatDuration = (ms: number) =>
  ms < SECOND ? `${Math.round(ms)} ms` : `${(ms / SECOND).toFixed(1)} s`;

/** The browser keeps its zone here, so that the server renders the same times as it would. */
export const ZONE_COOKIE = "sursa-console.zone";
