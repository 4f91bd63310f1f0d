import { expect, test } from "vitest";
import { OWNER, testTeam } from "@/server/accounts/testing/test-team";
import { readDelivery } from "@/server/deliveries/read-delivery";
import { recordSighting } from "@/server/mirror/record-sighting";
import { attempt, sursaDelivery, sursaEndpoint } from "@/server/mirror/testing/sursa-rows";
import { listEndpoints } from "./list-endpoints";
import { readEndpoint } from "./read-endpoint";

test("only an admin is shown a URL's credentials, even where attempts repeat them", async () => {
  const { context, add, scopeOf } = await testTeam();
  await add("ada@example.com", "operator");
  const [admin, operator] = [await scopeOf(OWNER), await scopeOf("ada@example.com")];
  const see = (sighting) => recordSighting(context, admin.organization.id, sighting);
  const urls = [
    "https://example.com/in?key=hunter2-before",
    "https://me:hunter2-after@example.com/in",
  ];
  for (const [at, url] of urls.entries()) {
    await see({ kind: "endpoints", at, endpoints: [sursaEndpoint("1", { url })], wholeList: true });
  }
  const attempts = [
    { ...attempt(1, 401), responseBody: "Unknown key hunter2-before" },
    { ...attempt(2, null), error: `No answer from ${urls[1]}` },
  ];
  const delivery = sursaDelivery(1, { attempts });
  const { id: endpointId } = await context.db.endpoint.findFirst();
  await see({ kind: "deliveries", at: 3, endpointId, deliveries: [delivery] });

  const detail = await readDelivery(operator, { endpointId: "1", deliveryId: delivery.id });

  expect(detail.value.attempts).toMatchObject([
    { responseBody: "Unknown key ***" },
    { error: "No answer from https://***@example.com/in" },
  ]);
  const stored = await context.db.delivery.findMany();
  expect(JSON.stringify([detail, stored, await listEndpoints(operator)])).not.toContain("hunter2");
  expect(await listEndpoints(admin)).toMatchObject([{ url: urls[1] }]);
});

test("only an admin is shown the credentials of a URL in a description", async () => {
  const { context, add, scopeOf } = await testTeam();
  await add("ada@example.com", "viewer");
  const [admin, viewer] = [await scopeOf(OWNER), await scopeOf("ada@example.com")];
  const description = "Forwards to https://example.com/in?key=hunter2";
  const endpoints = [sursaEndpoint("1", { description })];
  await recordSighting(context, admin.organization.id, {
    kind: "endpoints",
    at: 1,
    endpoints,
    wholeList: true,
  });

  const input = { endpointId: "1" };
  expect((await readEndpoint(viewer, input)).value.description).toBe(
    "Forwards to https://example.com/in?key=***",
  );
  expect((await readEndpoint(admin, input)).value.description).toBe(description);
});
