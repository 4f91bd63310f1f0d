import { listDeliveries, redeliver } from "../store/deliveries";
import { requireEndpoint, resumeEndpoint, rotateSecret } from "../store/endpoints";
import { publishEvent } from "../store/events";
import type { Receiver } from "../store/receivers";
import { DAY, HOUR, MINUTE } from "../time";
import type { World } from "../world";
import { BIG_NUMBER_EVENT, ONE_OFF_EVENT, sampleEvent } from "./sample-events";
import { planHistory, type History, type Profile } from "./simulate-history";

export const DEMO_ENDPOINTS = 8;

const CARD_CHANGES = ["card.published", "card.updated", "card.verified", "card.archived"];

export function seedDemo(present: World, receivers: Receiver[]) {
  const history = planHistory(present);
  const { world, at } = history;
  const ago = (ms: number) => history.end - ms;
  const start = ago(30 * DAY - HOUR);
  const unused = [...receivers];
  const add = (profile: Profile) =>
    history.addEndpoint(start - unused.length * DAY, unused.shift() as Receiver, profile);

  const healthy = add({ description: "Help center sync", events: CARD_CHANGES });
  healthy.turn(ago(11 * DAY), "500");
  healthy.turn(ago(11 * DAY - 90 * MINUTE), "ok");

  // An outage that was put right, so that the history has a recovered delivery too.
  const thin = add({ description: "Search index", events: ["card.*"], payload: "thin" });
  thin.turn(ago(24 * DAY), "closed");
  thin.turn(ago(20 * DAY), "ok");
  at(ago(20 * DAY), () => recover(world, thin.id));

  const slow = add({ description: "Data warehouse export", events: ["*"] });
  slow.turn(start, "slow");
  for (const days of [27, 16, 6]) {
    slow.turn(ago(days * DAY), "timeout");
    slow.turn(ago(days * DAY - HOUR), "slow");
  }

  const blocked = add({ description: "Support chatbot", events: ["card.*", "question.answered"] });
  blocked.turn(ago(7 * HOUR), "503");

  const poisoned = add({
    description: "Translation queue",
    events: ["card.published", "card.updated"],
  });
  poisoned.turn(ago(4 * HOUR), "poison");
  at(ago(4 * HOUR), () => publishEvent(world, BIG_NUMBER_EVENT));

  const paused = add({ description: "CRM sales playbooks", events: CARD_CHANGES });
  paused.turn(ago(4.5 * DAY), "500");
  at(ago(4.5 * DAY), () => publishEvent(world, ONE_OFF_EVENT));
  paused.turn(ago(2 * HOUR), "ok");

  const disabled = add({ description: "Old intranet mirror", events: ["card.*", "collection.*"] });
  disabled.turn(ago(2 * DAY), "410");

  const rotating = add({
    description: "Unanswered questions to tickets",
    events: ["question.unanswered"],
  });
  at(ago(5 * HOUR), () => rotateSecret(world, rotating.id, 24));

  planEvents(history, start);
  history.play();
}

function recover(world: World, endpointId: string) {
  resumeEndpoint(world, endpointId);
  for (const delivery of listDeliveries(world, endpointId)) {
    if (delivery.status === "exhausted")
      redeliver(world, requireEndpoint(world, endpointId), delivery);
  }
}

/** Busy in office hours. No gap is long, so that each outage above meets an event in good time. */
function planEvents({ world, at, end }: History, start: number) {
  for (let time = start; time < end;) {
    at(time, () => publishEvent(world, sampleEvent(world)));
    const date = new Date(time);
    const [day, hour] = [date.getUTCDay(), date.getUTCHours()];
    const officeHours = day >= 1 && day <= 5 && hour >= 7 && hour < 17;
    time += world.random.between(0, (officeHours ? 14 : 30) * MINUTE);
  }
}
