import { listAudit, listAuditInput } from "@/server/audit/list-audit";
import { handler } from "@/web/handler";

export const GET = handler("read", listAuditInput, listAudit);
