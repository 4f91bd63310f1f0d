import { AuditLog } from "@/components/audit/audit-log";
import { auditSource } from "@/components/audit/audit-sources";
import { entry, Preload } from "@/components/live/preload";
import { auditQuery } from "@/domain/audit";
import { listAudit, listAuditInput } from "@/server/audit/list-audit";
import { runParsed } from "@/web/operation";
import { guardPage, searchReader, type PageProps } from "@/web/page";

export const metadata = { title: "Audit log" };

export default async function Page({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const query = auditQuery.read(searchReader(await searchParams));
  // A bad filter is left for the table to explain.
  const page = await runParsed(scope, listAuditInput, listAudit, query);
  return (
    <Preload
      entries={[page.ok ? entry(auditSource(scope.organization.slug, query), page.value) : null]}
    >
      <AuditLog />
    </Preload>
  );
}
