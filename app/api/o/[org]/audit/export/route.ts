import { exportAudit } from "@/server/audit/export-audit";
import { auditFilter } from "@/server/audit/list-audit";
import { download } from "@/web/download";

export const GET = download("read", auditFilter, exportAudit);
