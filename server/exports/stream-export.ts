import { setImmediate as nextTurn } from "node:timers/promises";
import { counted } from "@/domain/count";
import { completeAuditEntry, writeAuditEntry } from "@/server/audit/audit-entry";
import type { Scope } from "@/server/scope";
import type { Export } from "./export";
import { formats, type FormatName } from "./formats";

async function* writeExport<Row>(scope: Scope, list: Export<Row>, format: FormatName, id: number) {
  const { head, lines } = formats[format];
  let count = 0;
  let outcome: "done" | "unknown" = "unknown";
  try {
    yield head(list);
    for await (const rows of list.batches) {
      count += rows.length;
      yield lines(list, rows);
      // SQLite answers without waiting, so pages would get no turn until the last row.
      await nextTurn();
    }
    outcome = "done";
  } finally {
    const sent = `${counted(count, "row")} as ${format.toUpperCase()}`;
    const detail = [outcome === "done" ? sent : `Stopped after ${sent}`, list.audit.detail];
    await completeAuditEntry(scope, id, { outcome, detail: detail.filter(Boolean).join("; ") });
  }
}

/**
 * The file's bytes, read from the database no faster than they are taken. The audit entry is
 * written before the first row. An error breaks the stream, so that a part never passes for all.
 */
export async function streamExport<Row>(scope: Scope, list: Export<Row>, format: FormatName) {
  const entryId = await writeAuditEntry(scope, list.audit, "unknown");
  const parts = writeExport(scope, list, format, entryId);
  return new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await parts.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
    cancel: async () => void (await parts.return()),
  });
}
