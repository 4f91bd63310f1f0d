"use client";

import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { formatExact, formatRelative, SECOND, ZONE_COOKIE, type Clock } from "@/domain/time";

const ClockContext = createContext<Clock>({ now: 0, zone: "UTC" });

/** Starts from the server's clock, so that hydration agrees and a wrong local clock misleads nobody. */
export function ClockProvider({ initial, children }: { initial: Clock; children: ReactNode }) {
  const [clock, setClock] = useState(initial);
  useEffect(() => {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    document.cookie = `${ZONE_COOKIE}=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;
    const offset = initial.now - Date.now();
    const tick = () => setClock({ now: Date.now() + offset, zone });
    if (zone !== initial.zone) tick();
    const timer = setInterval(tick, 2 * SECOND);
    return () => clearInterval(timer);
  }, [initial]);
  return <ClockContext value={clock}>{children}</ClockContext>;
}

export const useClock = () => use(ClockContext);

/** A relative time, with the exact one and its zone under the pointer. */
export function Time({ at }: { at: number }) {
  const { now, zone } = useClock();
  return (
    <time
      dateTime={new Date(at).toISOString()}
      title={formatExact(at, zone)}
      className="relative whitespace-nowrap"
    >
      {formatRelative(at, now)}
    </time>
  );
}

export function ExactTime({ at }: { at: number }) {
  return <time dateTime={new Date(at).toISOString()}>{formatExact(at, useClock().zone)}</time>;
}
