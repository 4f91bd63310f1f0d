import { expect, test } from "./support/fixtures";
import { button, outcomes } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

test("an endpoint is created, tested and edited", async ({ page, sursa, receiver, open }) => {
  await open("/o/default/endpoints");
  await expect(page.getByText("No endpoints yet")).toBeVisible();
  await button(page, "Create endpoint").click();
  const dialog = page.getByRole("dialog");
  const url = dialog.getByLabel("URL");
  const types = dialog.getByLabel("Other types or patterns");

  await test.step("bad input is named at its field, and what was typed stays", async () => {
    await dialog.getByLabel("Description").fill("<b>Help</b> center");
    const faults = [
      ["http://hooks.example.com/sursa", /only to https/],
      ["hooks.example.com", /whole URL/],
    ];
    for (const [typed, message] of faults) {
      await url.fill(typed);
      await button(dialog, "Create endpoint").click();
      await expect(url).toHaveAccessibleDescription(message);
      await expect(url).toHaveValue(typed);
    }
    await expect(types).toHaveAccessibleDescription(/at least one event type/);

    await dialog.getByLabel("card.*").check();
    await types.fill("Question.Unanswered, odd.kind ");
    await url.fill("https://127.0.0.1:1/not-allowed");
    await button(dialog, "Create endpoint").click();
    await expect(url).toHaveAccessibleDescription(/reserved|private|public/i);
    await expect(dialog.getByLabel("Description")).toHaveValue("<b>Help</b> center");
  });

  await test.step("a lost reply, sent again, makes one endpoint and still shows its secret", async () => {
    await url.fill(`  ${receiver.url} `);
    await dialog.getByLabel("Thin").check();
    await sursa.post("/sandbox/faults", { kind: "lost-reply", method: "POST", count: 1 });
    await button(dialog, "Create endpoint").click();
    await expect(dialog).toContainText("Outcome unknown");
    await button(dialog, "Create endpoint").click();
    receiver.secrets = [
      await dialog
        .getByText(/^whsec_\S+$/)
        .first()
        .textContent(),
    ];
    await button(dialog, "Send test").click();
    await expect(dialog).toContainText("The receiver answered 204");
    await button(dialog, "I have saved it").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Help</b> center");
  });

  const [created, ...others] = await sursa.walk("/v1/webhooks");
  expect(others).toEqual([]);
  expect(created).toMatchObject({
    url: receiver.url,
    payload: "thin",
    events: ["card.*", "question.unanswered", "odd.kind"],
  });

  await test.step("editing the description changes nothing else, and sends no test", async () => {
    await button(page, "Edit").click();
    await dialog.getByLabel("Description").fill("Help center");
    await button(dialog, "Save").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Help center");
    expect(await sursa.endpoint(created)).toEqual({ ...created, description: "Help center" });
    expect(receiver.requests).toHaveLength(1);
  });

  await test.step("a changed URL is followed by a test, which shows the answer", async () => {
    receiver.failure = { status: 404, body: "<script>alert(1)</script>" };
    await button(page, "Edit").click();
    await url.fill(`${receiver.url}/v2`);
    await button(dialog, "Save").click();
    await expect(outcomes(page)).toContainText("The receiver answered 404");
    await expect(outcomes(page)).toContainText("<script>alert(1)</script>");
  });
});

test("deleting says what goes with it, and unknown ids are not found", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const { path } = await pausedEndpoint(sursa, receiver, { events: 4 });
  const app = await open(path);
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText(
    "4 undelivered events go with it: 3 waiting and 1 exhausted",
  );
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByRole("row", { name: "Help center" })).toContainText("Deleted");
  expect(await sursa.walk("/v1/webhooks")).toEqual([]);

  for (const missing of [
    "/o/default/endpoints/wh_none",
    "/o/default/endpoints/%00",
    `${path}/deliveries/0`,
    "/o/other/endpoints",
  ]) {
    expect((await page.goto(app.url + missing)).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
  }
});
