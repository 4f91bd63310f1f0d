"use client";

import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { AddChannelForm } from "./add-channel-form";
import { alertSettingsSource } from "./alert-sources";
import { ChannelRow } from "./channel-row";

export function ChannelPanel() {
  const { slug, kind } = useOrganization();
  const { channels, canMail } = usePreloaded(alertSettingsSource(slug));
  return (
    <Panel title="Channels">
      {channels.length > 0 ? (
        <ul className="-mt-1 divide-y border-b">
          {channels.map((channel) => (
            <ChannelRow key={channel.id} channel={channel} />
          ))}
        </ul>
      ) : kind === "sandbox" ? (
        <Notice tone="neutral">
          The sandbox alerts nobody, not even ALERT_WEBHOOK_URL, unless you add a channel here.
        </Notice>
      ) : (
        <Notice tone="warning">
          Alerts go nowhere yet, and Sursa itself says nothing for the first 66 hours or so of an
          outage.
        </Notice>
      )}
      <AddChannelForm canMail={canMail} />
    </Panel>
  );
}
