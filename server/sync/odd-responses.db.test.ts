import { expect, test } from "vitest";
import { testReceiver } from "@/sandbox/testing/test-sandbox";
import { consoleOnSandbox } from "./testing/console-on-sandbox";
import { syncUntilSettled } from "./testing/sync-until-settled";

const page = "<script>alert(1)</script>".repeat(200_000);

test.for([
  ["5 MB of HTML", page, { responseBody: page.slice(0, 16_000), responseCut: true }],
  ["bytes that are not text", Buffer.from([0x61, 0xff, 0x62]), { responseBody: "a\uFFFDb" }],
  ["a NUL", "a\0b", { responseBody: "a\uFFFDb" }],
])("a receiver's answer of %s is kept as text, and sync goes on", async ([, body, kept]) => {
  const receiver = await testReceiver((response) => response.writeHead(500).end(body));
  const world = await consoleOnSandbox({ allow: [receiver.host] });
  const { context, organization } = world;
  await world.call("POST", "/v1/webhooks", { url: receiver.url, events: ["*"] });
  await world.publish();
  await world.fastForward(0);
  await syncUntilSettled(context, organization);
  expect(await context.db.attempt.findMany()).toMatchObject([{ responseCut: false, ...kept }]);

  receiver.answer = 204;
  await world.publish();
  await world.fastForward(120);
  await syncUntilSettled(context, organization);
  expect(await context.db.delivery.count({ where: { state: "delivered" } })).toBe(2);
});
