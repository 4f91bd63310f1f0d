import { source } from "@/components/live/source";
import type { AlertSettings } from "@/domain/alerts/channel";
import type { Readiness } from "@/domain/alerts/readiness";
import { paths } from "@/domain/paths";

export const alertSettingsSource = (org: string) => source<AlertSettings>(paths.alerts(org));

export const readinessSource = (org: string) =>
  source<Readiness>(`${paths.overview(org)}/readiness`);
