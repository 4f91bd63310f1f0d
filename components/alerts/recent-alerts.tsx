"use client";

import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/clock";
import { Panel } from "@/components/ui/panel";
import { alertSettingsSource } from "./alert-sources";

const badges = {
  sent: <Badge tone="good">Sent</Badge>,
  waiting: <Badge tone="warning">Not sent yet</Badge>,
  "given-up": <Badge tone="bad">Never sent</Badge>,
};

export function RecentAlerts() {
  const { recent } = usePreloaded(alertSettingsSource(useOrganization().slug));
  if (recent.length === 0) return null;
  return (
    <Panel title="Recent alerts">
      <ul className="-my-2 divide-y text-sm">
        {recent.map(({ id, subject, channel, createdAt, state }) => (
          <li key={id} className="flex items-start justify-between gap-4 py-2">
            <div className="min-w-0 wrap-anywhere">
              <p>{subject}</p>
              <p className="text-muted">
                To {channel}, <Time at={createdAt} />
              </p>
            </div>
            {badges[state]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
