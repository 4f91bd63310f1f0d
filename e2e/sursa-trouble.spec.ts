import { startNineCallSursa } from "@/server/sursa/testing/nine-call-sursa";
import { expect, test } from "./support/fixtures";
import { button, deliveryRows, outcomes } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

test("while Sursa fails, pages keep their data, say how old it is and why, and heal", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const { path } = await pausedEndpoint(sursa, receiver);
  const app = await open(path);
  const stale = page.getByRole("alert").filter({ hasText: "This data is stale: last synced" });

  const faults = [
    [{ kind: "html", status: 502 }, /502/],
    [{ kind: "error", status: 401 }, /key/],
    [{ kind: "error", status: 403 }, /webhooks:manage/],
  ];
  for (const [fault, reason] of faults) {
    await sursa.call("DELETE", "/sandbox/faults");
    await sursa.post("/sandbox/faults", fault);
    await expect(stale).toContainText(reason);
    await expect(deliveryRows(page)).toHaveCount(3);
  }
  await page.reload();
  await expect(stale).toBeVisible();
  await expect(deliveryRows(page)).toHaveCount(3);
  await button(page, "Resume").click();
  await expect(outcomes(page)).toContainText(/Not resumed.*webhooks:manage/);

  await sursa.call("DELETE", "/sandbox/faults");
  await sursa.publish();
  await expect(stale).toBeHidden();
  await page.mouse.move(0, 0);
  await expect(deliveryRows(page)).toHaveCount(4);

  await app.stop();
  await expect(stale).toContainText("The console is not answering");
  await expect(deliveryRows(page)).toHaveCount(4);
});

test("the main job works on a Sursa that has only the nine documented calls", async ({
  page,
  open,
}) => {
  const sursa = await startNineCallSursa({
    numericIds: true,
    withoutOptionalFields: true,
    hidesWaiting: true,
    reusesDeliveries: true,
    reversed: true,
    lists: "named",
  });
  const endpoint = sursa.addEndpoint({ answers: 500 });
  const published = [sursa.publish(), sursa.publish(), sursa.publish(), sursa.publish()];
  sursa.retry(endpoint, 8);
  await open("/o/default/endpoints", { SURSA_API_URL: sursa.url, SURSA_ADMIN_KEY: sursa.key });

  await page.getByLabel("Endpoint id").fill("123");
  await button(page, "Add by id").click();
  await expect(page.getByText("Sursa has no endpoint with this id.")).toBeVisible();
  await page.getByLabel("Endpoint id").fill(` ${endpoint.id} `);
  await button(page, "Add by id").click();
  await expect(page.getByRole("article", { name: "Incident" })).toContainText(
    /10 attempts in a row failed.*likely paused.*about 3 events/,
  );

  endpoint.answers = 200;
  await button(page, "Resume").click();
  await expect(outcomes(page)).toContainText("1 exhausted delivery left behind");
  await button(page, "Redeliver").click();
  await expect(outcomes(page)).toContainText("The receiver accepted card.updated with 200");
  expect(endpoint.received.toSorted()).toEqual(published.map(({ id }) => id).sort());

  await button(page, "Rotate secret").click();
  await expect(page.getByRole("dialog")).toContainText(/whsec_/);
  await expect(page.getByRole("dialog")).toContainText(endpoint.secret);
  await button(page, "I have saved it").click();
  await button(page, "Revoke previous secret").click();
  await button(page.getByRole("dialog"), "Revoke previous secret").click();
  await expect(outcomes(page)).toContainText("Previous secret revoked");
  await expect(page.getByRole("timer")).toBeHidden();
  expect(endpoint.previousSecretExpiresAt).toBeNull();
  await sursa.close();
});
