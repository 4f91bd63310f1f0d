import { type Result, succeed } from "@/domain/result";
import type { Change } from "@/server/mirror/change";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { SursaEndpoint, SursaFailure } from "@/server/sursa/sursa-client";
import { describeSkipped } from "./describe-skipped";
import { noteMissingRoute, readMissingRoutes } from "./note-missing-route";
import { record, type SyncRun } from "./sync-run";
import { runAtOnce, type WalkedPage, walkList } from "./walk-list";

const BROKEN = "Sursa's paging of the endpoint list broke off, so endpoints may be missing.";

type ListReading = { changes: Change[]; warning: string | null };

/** Makes the function that reads an organization's endpoint list in each cycle. */
export function endpointListReader(run: SyncRun) {
  const { context, lease } = run;
  let lastIds = "";

  return async (): Promise<Result<ListReading, SursaFailure>> => {
    const pages: WalkedPage<SursaEndpoint>[] = [];
    const end = await runAtOnce(
      walkList(
        (cursor) => run.sursa.listEndpoints(cursor),
        null,
        async (page) => {
          pages.push(page);
          return "go-on";
        },
      ),
    );
    const wasMissing = (await readMissingRoutes(context, lease.organizationId)).includes(
      "list-endpoints",
    );
    if (!end.ok) {
      const isMissing = end.failure.kind === "missing-route" && pages.length === 0;
      if (!isMissing) return end;
      if (!wasMissing)
        await noteMissingRoute(context, lease.organizationId, "list-endpoints", lease);
      return succeed({ changes: [], warning: null });
    }
    if (wasMissing) {
      const where = { organizationId: lease.organizationId, route: "list-endpoints" };
      await writeInTurn(context, lease, (tx) => tx.missingRoute.deleteMany({ where }));
    }

    const endpoints = pages.flatMap((page) => page.rows);
    const skipped = pages.flatMap((page) => page.unreadable);
    // A deletion between two pages makes an offset skip a row, so a long list must say it twice.
    const ids = JSON.stringify(endpoints.map((endpoint) => endpoint.id).sort());
    const isSteady = pages.length === 1 || ids === lastIds;
    lastIds = ids;
    const changes = await record(run, {
      kind: "endpoints",
      endpoints,
      wholeList: end.value === "end" && skipped.length === 0 && isSteady,
      at: Math.min(...pages.map((page) => page.at)),
    });
    const unread =
      skipped.length > 0 && describeSkipped("the endpoint list", skipped.length, skipped);
    return succeed({ changes, warning: end.value === "broken" ? BROKEN : unread || null });
  };
}
