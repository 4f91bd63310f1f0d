import { randomUUID } from "node:crypto";
import { counted } from "@/domain/count";
import { endpointName } from "@/domain/endpoint-name";
import { isSubscribed } from "@/domain/event-types";
import { fail, succeed } from "@/domain/result";
import { EVENTS_PER_PUBLISH } from "@/domain/sandbox";
import { onEndpoint } from "@/server/endpoints/find-endpoint";
import { listEventTypes } from "@/server/events/list-event-types";
import { subscriptionsOf } from "@/server/mirror/subscriptions-of";
import type { SandboxControls } from "@/server/sursa/sandbox-controls";
import { controlSandbox } from "./control-sandbox";

/** Each is about an object of its own, so that none overtakes another in a recovery. */
async function publishSamples(controls: SandboxControls, type: string) {
  for (let made = 0; made < EVENTS_PER_PUBLISH; made++) {
    const object = { type: type.replace(/\..*/, ""), id: randomUUID() };
    const data = { note: "Published from the sandbox’s controls." };
    const published = await controls.publish({ type, object, data });
    if (!published.ok) return published;
  }
  return succeed(null);
}

/** Publishes events of a type that the endpoint takes. Its other subscribers get them too. */
export const publishEvents = onEndpoint(async (scope, endpoint) => {
  const patterns = subscriptionsOf(endpoint) ?? ["*"];
  const named = patterns.filter((pattern) => !pattern.includes("*"));
  const type = ["card.updated", ...named, ...(await listEventTypes(scope))].find((candidate) =>
    isSubscribed(patterns, candidate),
  );
  if (!type) {
    return fail({ kind: "refused", message: "This endpoint subscribes to no known event type." });
  }
  return controlSandbox(scope, {
    action: "sandbox.publish",
    target: endpointName(endpoint),
    endpointId: endpoint.sursaId,
    detail: `${counted(EVENTS_PER_PUBLISH, "event")} of type ${type}.`,
    operate: (controls) => publishSamples(controls, type),
    follow: [endpoint],
  });
});
