"use client";

import { useSearchParams } from "next/navigation";
import { ExportLinks } from "@/components/exports/export-links";
import { useLive } from "@/components/live/use-live";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { auditQuery, type AuditQuery, type AuditRow } from "@/domain/audit";
import { counted } from "@/domain/count";
import { paths } from "@/domain/paths";
import { AuditFilters } from "./audit-filters";
import { auditExportUrl, auditSource } from "./audit-sources";
import { AuditTable } from "./audit-table";

const noRows: AuditRow[] = [];
const keyOf = ({ id }: AuditRow) => String(id);

export function AuditLog() {
  const { slug } = useOrganization();
  const query = auditQuery.read(useSearchParams());
  const filter = { ...query, before: undefined, after: undefined };
  const source = auditSource(slug, query);
  const { data: page, error, isPlaceholderData } = useLive(source, { keepPrevious: true });
  const view = isPlaceholderData ? "loading" : source.url;
  const { rows, unseen, catchUp, hold } = useSteadyRows(page?.rows ?? noRows, keyOf, view);

  // Next follows the History API without rendering the page again on the server.
  const go = (next: AuditQuery) =>
    history.pushState(null, "", paths.audit(slug) + auditQuery.write(next));
  const clear = <Button onClick={() => go({})}>Clear filters</Button>;
  function turnPage(cursor: AuditQuery) {
    go({ ...filter, ...cursor });
    scrollTo(0, 0);
  }

  return (
    <section className="space-y-3">
      <PageHeader
        title="Audit log"
        actions={page && <ExportLinks url={auditExportUrl(slug, filter)} />}
      >
        Every write, export, sign-in and refusal, and the changes that were made outside the
        console.{" "}
        {unseen > 0 && (
          <button type="button" className="link" onClick={catchUp}>
            Show {counted(unseen, "new entry", "new entries")}
          </button>
        )}
      </PageHeader>
      <AuditFilters
        query={query}
        members={page?.members ?? []}
        onChange={(change) => go({ ...filter, ...change })}
      />
      {error && !page && (
        <Notice tone="bad" role="alert" action={clear}>
          {error.message}
        </Notice>
      )}
      {page && (
        <div className="card overflow-hidden" aria-busy={isPlaceholderData}>
          {rows.length > 0 ? (
            <AuditTable rows={rows} {...hold} />
          ) : auditQuery.write(query) ? (
            <EmptyState title="No entry matches" action={clear} />
          ) : (
            <EmptyState title="No entries yet">The next action here will be the first.</EmptyState>
          )}
        </div>
      )}
      {page && <Pager page={page} onMove={turnPage} />}
    </section>
  );
}
