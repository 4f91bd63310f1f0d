import { onTestFinished } from "vitest";
import { MINUTE } from "@/domain/time";
import { KEY } from "@/sandbox/testing/sandbox-client";
import { stoppedClock, testReceiver, testSandbox } from "@/sandbox/testing/test-sandbox";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { driveSync } from "@/server/sync/testing/sync-until-settled";
import { testContext } from "@/server/testing/test-context";
import { adoptEnvironmentChannel } from "../channels/adopt-environment-channel";
import { openAlerts } from "../open-alerts";
import { openOutbox } from "../outbox/open-outbox";
import { startListener } from "./start-listener";

/** A sandbox, a receiver, a listener at ALERT_WEBHOOK_URL and a worker, all on one injected clock. */
export async function driveAlerts(settings = {}) {
  const clock = stoppedClock(Date.now());
  const [receiver, listener] = await Promise.all([testReceiver(), startListener()]);
  onTestFinished(listener.close);
  const sursa = await testSandbox({ allow: [receiver.host], now: clock.now });
  const context = await testContext({
    sursaApiUrl: sursa.url,
    requestsPerSecond: 10_000,
    alertWebhookUrl: listener.url,
    publicUrl: "https://console.example",
    ...settings,
  });
  context.now = clock.now;
  const organization = await addOrganization(context, KEY);
  let sync;

  const world = {
    clock,
    context,
    organization,
    sursa,
    receiver,
    listener,
    /** Another worker takes over, with nothing but the database. */
    async restart() {
      await sync?.close();
      sync = await driveSync(context, organization);
      const { holder } = await context.db.lease.findFirst();
      const lease = { organizationId: organization.id, holder };
      world.shift = { context, organization, lease, signal: new AbortController().signal };
      world.alerts = openAlerts(world.shift);
      world.outbox = openOutbox(world.shift);
      await adoptEnvironmentChannel(world.shift);
    },
    async decide() {
      await sursa.fastForward();
      await sync.cycle();
      await world.alerts.review();
    },
    send: (outbox = world.outbox) => outbox.send().then(outbox.idle),
    /** Lets time pass, with a round of the worker after each step. Gives the texts that arrive. */
    async pass(minutes, step = 1) {
      const before = listener.texts.length;
      for (let passed = 0; passed < minutes; passed += step) {
        clock.advance(step * MINUTE);
        await world.decide();
        await world.alerts.testAfterOverlaps();
        await world.send();
      }
      return listener.texts.slice(before);
    },
  };
  await world.restart();
  onTestFinished(() => sync.close());
  return world;
}
