import { DismissButton, UndoDismissalButton } from "@/components/set-aside/set-aside-buttons";
import { Time } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import type { DeliveryDetail } from "@/domain/delivery";
import { isPending } from "@/domain/delivery-state";
import { describeDelivery } from "@/domain/describe-delivery";
import { Cautions } from "./cautions";
import { deliveryLooks } from "./delivery-badge";
import { RedeliverButton, RetryNowButton } from "./redeliver-button";

function Actions({ delivery }: { delivery: DeliveryDetail }) {
  const { state, endpointState, dismissed } = delivery;
  if (isPending(state))
    return endpointState === "blocked" && <RetryNowButton delivery={delivery} />;
  const isOpen = state === "exhausted" && !dismissed;
  return (
    <>
      {isOpen && <DismissButton delivery={delivery} />}
      {dismissed && <UndoDismissalButton delivery={delivery} />}
      {endpointState !== "deleted" && (
        <RedeliverButton delivery={delivery} variant={isOpen ? "primary" : "plain"} />
      )}
    </>
  );
}

/** Where a delivery stands, with what can be done about it. */
export function DeliveryStanding({ delivery }: { delivery: DeliveryDetail }) {
  const { id, state, dismissed } = delivery;
  return (
    <Notice
      tone={dismissed ? "neutral" : deliveryLooks[state].tone}
      action={state !== "waiting" && <Actions key={id} delivery={delivery} />}
    >
      {describeDelivery(delivery)}
      {dismissed && (
        <p>
          Dismissed by {dismissed.by} <Time at={dismissed.at} />: “{dismissed.note}”
        </p>
      )}
      <Cautions of={delivery} />
    </Notice>
  );
}
