import { Time } from "@/components/ui/clock";
import type { Channel } from "@/domain/alerts/channel";
import { counted } from "@/domain/count";

/** Why a channel is failing, and what that holds up. */
export function ChannelFailure({ channel: { failing, waiting } }: { channel: Channel }) {
  return (
    failing && (
      <>
        {failing.reason.replace(/\.?$/, ".")}
        {failing.since !== null && (
          <>
            {" "}
            It began to fail <Time at={failing.since} />.
          </>
        )}
        {waiting > 0 && ` ${counted(waiting, "alert is", "alerts are")} kept, and will be retried.`}
      </>
    )
  );
}
