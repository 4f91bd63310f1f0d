import Link from "next/link";
import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { Notice } from "@/components/ui/notice";
import { paths } from "@/domain/paths";
import { readinessSource } from "./alert-sources";
import { ChannelFailure } from "./channel-failure";

export function FailingChannels() {
  const { slug } = useOrganization();
  const { failingChannels } = usePreloaded(readinessSource(slug));
  if (failingChannels.length === 0) return null;
  const link = (
    <Link href={paths.alerts(slug)} prefetch={false} className={buttonStyle()}>
      Check channels
    </Link>
  );
  return (
    <Notice tone="bad" action={link}>
      {failingChannels.map((channel) => (
        <p key={channel.id}>
          <strong className="font-medium">Alerts are not reaching {channel.label}. </strong>
          <ChannelFailure channel={channel} />
        </p>
      ))}
    </Notice>
  );
}
