import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";

export type CallCounter = ReturnType<typeof countCalls>;

/** Counts calls as they arrive, so those that a fault or a bad key turns away count too. */
export function countCalls() {
  const stats = { total: 0, routes: {} as Record<string, number> };
  const middleware: MiddlewareHandler = (c, next) => {
    const route = matchedRoutes(c).find(({ method }) => method !== "ALL");
    const name = route ? `${route.method} ${route.path}` : "unknown";
    stats.total += 1;
    stats.routes[name] = (stats.routes[name] ?? 0) + 1;
    return next();
  };
  return { stats, middleware };
}
