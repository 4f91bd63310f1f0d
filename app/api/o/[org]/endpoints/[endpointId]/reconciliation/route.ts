import { reconcile, reconcileInput } from "@/server/reconciliation/reconcile";
import { handler } from "@/web/handler";

export const GET = handler("read", reconcileInput, reconcile);
