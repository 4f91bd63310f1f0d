import { Webhook } from "standardwebhooks";
import { DAY, MINUTE } from "@/domain/time";
import { createVerifier } from "@/receiver/src/verify";
import { expect, test } from "./support/fixtures";
import { button, deliveryRows, outcomes } from "./support/locators";
import { signInAt } from "./support/sign-in";

test("an outage is seen, recovered from, and followed by a rotation", async ({
  page,
  sursa,
  receiver,
  startConsole,
}) => {
  const endpoint = await sursa.create(receiver.url, { description: "Help center" });
  receiver.secrets = [endpoint.secret];
  const published = [await sursa.publish("card.published")];
  await sursa.fastForward();
  const app = await startConsole();
  const row = page.getByRole("row", { name: "Help center" });

  await test.step("the receiver fails, and its endpoint blocks while Sursa calls it active", async () => {
    receiver.failure = { status: 500, body: "The database is down" };
    for (let made = 0; made < 4; made++) published.push(await sursa.publish());
    await sursa.fastForward(10 * MINUTE);
    await signInAt(page, `${app.url}/o/default/endpoints`);
    await expect(row).toContainText("card.updated #2: 500 on attempt 3 of 9");
    await expect(row.getByText("Blocked", { exact: true })).toBeVisible();
    expect(await sursa.endpoint(endpoint)).toMatchObject({ status: "active" });
  });

  await test.step("it exhausts a delivery and pauses; the admin reads the nine attempts", async () => {
    await sursa.fastForward(4 * DAY);
    await expect(row).toContainText("Paused after 10 failed attempts");
    await row.getByRole("link").click();
    await deliveryRows(page).filter({ hasText: "Exhausted" }).click();
    const drawer = page.getByRole("dialog", { name: "card.updated #2" });
    await expect(drawer.getByRole("listitem").filter({ hasText: /Attempt \d 500/ })).toHaveCount(9);
    await expect(drawer).toContainText("The database is down");
    await expect(drawer).toContainText(`"id": "${published[1].id}"`);
    await page.keyboard.press("Escape");
    await expect(drawer).toBeHidden();
  });

  await test.step("Resume drains the queue, and says what it left behind", async () => {
    receiver.failure = null;
    await button(page, "Resume").click();
    await expect(outcomes(page)).toContainText("Resumed, with 1 exhausted delivery left behind");
    expect([...receiver.held]).toEqual(published.toSpliced(1, 1).map(({ id }) => id));
  });

  await test.step("Redeliver fills the hole", async () => {
    await button(page, "Redeliver").click();
    await expect(outcomes(page)).toContainText("The receiver accepted card.updated #2 with 204");
    await expect(deliveryRows(page).filter({ hasText: "Recovered" })).toHaveCount(1);
    expect(receiver.held).toEqual(new Set(published.map(({ id }) => id)));
  });

  const nextDelivery = async () => {
    await sursa.publish();
    await sursa.fastForward();
    return receiver.requests.at(-1);
  };
  const verifies = (secret, delivery) => createVerifier(secret)(delivery).ok;
  let secret;

  await test.step("after a rotation, either secret verifies", async () => {
    await button(page, "Rotate secret").click();
    const dialog = page.getByRole("dialog", { name: "Save the new secret" });
    await expect(dialog).toBeVisible();
    const [issued, standard] = await dialog.getByText(/^whsec_\S+$/).allTextContents();
    secret = issued;
    await button(dialog, "I have saved it").click();
    await expect(page.getByRole("timer")).toHaveText(/^(23 h 59|24 h 0) min$/);

    const delivery = await nextDelivery();
    expect([verifies(endpoint.secret, delivery), verifies(secret, delivery)]).toEqual([true, true]);
    expect(new Webhook(standard).verify(delivery.body, delivery.headers)).toHaveProperty("type");
  });

  await test.step("after the revoke, only the new one does", async () => {
    receiver.secrets = [secret];
    await button(page, "Revoke previous secret").click();
    await button(page.getByRole("dialog"), "Revoke previous secret").click();
    await expect(outcomes(page)).toContainText("Previous secret revoked");
    await expect(page.getByRole("timer")).toBeHidden();

    const delivery = await nextDelivery();
    expect([verifies(endpoint.secret, delivery), verifies(secret, delivery)]).toEqual([
      false,
      true,
    ]);
    await page.reload();
    expect(await page.content()).not.toContain(secret);
    expect(app.output).not.toContain(secret);
  });
});
