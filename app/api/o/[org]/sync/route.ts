import { readSyncStatus } from "@/server/sync/read-sync-status";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", (scope) => readSyncStatus(scope, scope.organization.id));
