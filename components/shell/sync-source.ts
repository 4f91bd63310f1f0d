import { source } from "@/components/live/source";
import { paths } from "@/domain/paths";
import type { SyncStatus } from "@/domain/sync-status";

export const syncSource = (org: string) => source<SyncStatus>(`${paths.overview(org)}/sync`);
