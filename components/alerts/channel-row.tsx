import { Mail, Send, Webhook } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/clock";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import type { Channel } from "@/domain/alerts/channel";
import { counted } from "@/domain/count";
import { removeChannelAction, testChannelAction } from "@/web/actions/alerts";
import { ChannelFailure } from "./channel-failure";

type Props = { channel: Channel };

function ChannelBadge({ channel: { failing, testedAt } }: Props) {
  if (failing) return <Badge tone="bad">Failing</Badge>;
  return testedAt ? <Badge tone="good">Tested</Badge> : <Badge tone="warning">Not tested</Badge>;
}

function ChannelStatus({ channel }: Props) {
  const { testing, failing, testedAt } = channel;
  if (testing) return "Sending a test…";
  if (failing) return <ChannelFailure channel={channel} />;
  if (testedAt === null) return "Send a test, and check that it arrives.";
  return (
    <>
      It accepted a test <Time at={testedAt} />.
    </>
  );
}

function RemoveButton({ channel: { id, label, waiting } }: Props) {
  const [open, setOpen] = useState(false);
  const { run, busy, failure } = useAction(removeChannelAction);
  const dropped =
    waiting > 0 ? ` ${counted(waiting, "unsent alert goes", "unsent alerts go")} with it.` : "";
  return (
    <>
      <ActionButton permission="manage-settings" variant="quiet" onClick={() => setOpen(true)}>
        Remove
      </ActionButton>
      {open && (
        <ConfirmDialog
          title={`Remove ${label}?`}
          description={`It gets no more alerts.${dropped}`}
          confirm="Remove"
          busy={busy}
          error={failure?.message}
          onConfirm={() => run({ channelId: id }, () => setOpen(false))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function ChannelRow({ channel }: Props) {
  const { id, kind, label, testing } = channel;
  const test = useAction(testChannelAction, "Could not send the test");
  const Icon = kind === "email" ? Mail : Webhook;
  return (
    <li aria-label={label} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 text-sm">
      <div className="flex min-w-0 flex-1 basis-72 gap-2.5">
        <Icon className="mt-0.5 size-4 shrink-0 text-muted" />
        <div className="min-w-0 space-y-0.5 wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="font-medium">{label}</span>
            <ChannelBadge channel={channel} />
            {kind === "environment" && <Badge tone="neutral">ALERT_WEBHOOK_URL</Badge>}
          </p>
          <p className="text-muted">
            <ChannelStatus channel={channel} />
          </p>
        </div>
      </div>
      <div className="flex gap-2">
        {kind !== "environment" && <RemoveButton channel={channel} />}
        <ActionButton
          permission="manage-settings"
          icon={Send}
          busy={test.busy || testing}
          onClick={() => test.run({ channelId: id })}
        >
          Send test
        </ActionButton>
      </div>
    </li>
  );
}
