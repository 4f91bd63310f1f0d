import { Counter, Gauge, Registry } from "prom-client";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import { listEndpoints } from "@/server/endpoints/list-endpoints";
import { listActiveOrganizations } from "@/server/organizations/list-active-organizations";
import { consoleScope } from "@/server/scope";
import { readSyncStatus } from "@/server/sync/read-sync-status";

/** A scrape in Prometheus's text format. Labels hold ids and states, never a URL or a name. */
export async function writeMetrics(context: Context) {
  const registry = new Registry();
  const define = (name: string, help: string, ...labelNames: string[]) => ({
    name: `sursa_console_${name}`,
    help,
    labelNames: ["org", ...labelNames],
    registers: [registry],
  });
  const state = new Gauge(
    define("endpoint_state", "1 for the state that it is in", "endpoint", "state"),
  );
  const backlog = new Gauge(
    define("endpoint_backlog", "Events waiting or being retried", "endpoint"),
  );
  const exhausted = new Gauge(
    define("endpoint_exhausted", "Events given up on and not dealt with", "endpoint"),
  );
  const oldest = new Gauge(
    define("endpoint_oldest_waiting_seconds", "Age of the head of its queue", "endpoint"),
  );
  const lag = new Gauge(define("sync_lag_seconds", "Time since Sursa was last read properly"));
  const calls = new Counter(
    define("sursa_requests_total", "This replica's requests to Sursa", "outcome"),
  );
  const ageOf = (at: number) => Math.max(0, context.now() - at) / SECOND;

  for (const organization of await listActiveOrganizations(context)) {
    const org = organization.slug;
    const { lastGoodAt } = await readSyncStatus(context, organization.id);
    lag.set({ org }, ageOf(lastGoodAt ?? organization.createdAt));
    for (const { budgetKey, outcome, count } of context.sursaCalls.read()) {
      if (budgetKey === String(organization.id)) calls.inc({ org, outcome }, count);
    }

    for (const summary of await listEndpoints(consoleScope(context, organization))) {
      if (summary.state === "deleted") continue;
      const labels = { org, endpoint: summary.id };
      state.set({ ...labels, state: summary.state }, 1);
      // A queue that has not been read is left out, not reported as empty.
      if (!summary.backlog) continue;
      backlog.set(labels, summary.backlog.count);
      exhausted.set(labels, summary.exhaustedCount);
      oldest.set(labels, summary.head ? ageOf(summary.head.createdAt) : 0);
    }
  }
  return { text: await registry.metrics(), contentType: registry.contentType };
}
