import { exportUnsent } from "@/server/reconciliation/export-unsent";
import { gapFilter } from "@/server/reconciliation/gap-filter";
import { download } from "@/web/download";

export const GET = download("read", gapFilter, exportUnsent);
