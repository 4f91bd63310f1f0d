import { AlertRules } from "@/components/alerts/alert-rules";
import { alertSettingsSource } from "@/components/alerts/alert-sources";
import { ChannelPanel } from "@/components/alerts/channel-panel";
import { RecentAlerts } from "@/components/alerts/recent-alerts";
import { entry, Preload } from "@/components/live/preload";
import { readAlertSettings } from "@/server/alerts/read-alert-settings";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Alerts" };

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const settings = await readAlertSettings(scope);
  return (
    <Preload entries={[entry(alertSettingsSource(scope.organization.slug), settings)]}>
      <ChannelPanel />
      <RecentAlerts />
      <AlertRules />
    </Preload>
  );
}
