import AxeBuilder from "@axe-core/playwright";
import { DAY, HOUR, MINUTE } from "@/domain/time";
import { expect, test } from "./support/fixtures";
import { button, deliveryRows, outcomes } from "./support/locators";

const REDELIVER = { method: "POST", path: "/v1/webhooks/*/deliveries/*/redeliver" };

/** Events for different objects, so that none overtakes another. */
async function publish(sursa, count) {
  const ids = [];
  while (ids.length < count) {
    const object = { type: "card", id: crypto.randomUUID() };
    ids.push((await sursa.post("/sandbox/events", { type: "card.updated", object, data: {} })).id);
  }
  return ids;
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("Recover and Recover all go from the overview to a checked result in two clicks", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const endpoint = await sursa.create(receiver.url, { description: "Help center" });
  receiver.failure = { status: 500, body: "The database is down" };
  const events = await publish(sursa, 3);
  await sursa.fastForward(4 * DAY);
  await open("/o/default");
  const dialog = page.getByRole("dialog");

  await test.step("the first click shows the plan, and a failed test stops it", async () => {
    await button(page, "Recover").click();
    await expect(dialog).toContainText("2 waiting events go out in order");
    await expect(dialog.getByRole("checkbox", { name: "card.updated #1" })).toBeChecked();
    await expectAccessible(page);
    await button(dialog, "Recover").dblclick();
    await expect(dialog.getByRole("status")).toContainText("Stopped at the test");
    expect(await sursa.endpoint(endpoint)).toMatchObject({ status: "paused" });
  });

  await test.step("going on recovers it, through a lost reply", async () => {
    receiver.failure = null;
    await sursa.post("/sandbox/faults", { kind: "lost-reply", count: 1, ...REDELIVER });
    await button(dialog, "Go on anyway").click();
    await expect(dialog.getByRole("status")).toHaveText("Recovered3 deliveries accepted.");
    expect([...receiver.held]).toEqual([events[1], events[2], events[0]]);
    await expectAccessible(page);
    await button(dialog, "Done").click();
    await expect(page.getByRole("region", { name: "Jobs" })).toContainText("Recovered.");
  });

  await test.step("Recover all leaves out what a newer event overtakes", async () => {
    await sursa.create(`${receiver.url}/search`, { description: "Search index" });
    receiver.failure = { status: 500, body: "" };
    await sursa.publish();
    await sursa.publish();
    await sursa.fastForward(4 * DAY);
    receiver.failure = null;
    await expect(page.getByRole("region", { name: "Status" })).toContainText("gave up on 2 events");
    await button(page, "Recover all").click();
    await expect(dialog).toContainText("Redeliver 0 of 2 exhausted events");
    await dialog.getByRole("checkbox", { name: /Search index.*Overtaken/ }).check();
    await button(dialog, "Recover all").click();
    await expect(dialog.getByRole("status")).toContainText("3 deliveries accepted, 1 left out.");
    await dialog.getByRole("link", { name: "See each event" }).click();
    await expect(page.getByRole("row", { name: "Help center" })).toContainText("Left out");
    await expect(page.getByRole("row", { name: "Search index" })).toContainText("Accepted");
    await expectAccessible(page);
  });

  await test.step("the event that was left out is dismissed with a note", async () => {
    await page.getByRole("row", { name: "Help center" }).getByRole("link").click();
    const drawer = page.getByRole("dialog", { name: /^card.updated #4/ });
    await expect(drawer).toContainText("Overtaken by card.updated #5");
    await button(drawer, "Dismiss").click();
    const form = page.getByRole("dialog", { name: "Dismiss card.updated #4" });
    await button(form, "Dismiss").click();
    await expect(form).toContainText("Say why");
    await form.getByLabel("Note").fill("  A newer version arrived ");
    await button(form, "Dismiss").click();
    await expect(drawer).toContainText("“A newer version arrived”");
    await expect(page.getByRole("article", { name: "Incident" })).toBeHidden();
  });
});

test("a replay goes on after kill -9, and repeats nothing", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  test.slow();
  const endpoint = await sursa.create(receiver.url, { description: "Help center" });
  const events = await publish(sursa, 30);
  await sursa.fastForward();
  const app = await open(`/o/default/endpoints/${endpoint.id}`);
  const dialog = page.getByRole("dialog");
  const received = () => receiver.requests.map(({ headers }) => headers["webhook-id"]);

  await test.step("a selection is replayed alone", async () => {
    receiver.requests.length = 0;
    await deliveryRows(page).first().getByRole("checkbox").check();
    await button(page, "Replay").click();
    await expect(dialog).toContainText("1 delivery will be sent again");
    await button(dialog, "Replay").click();
    await expect(dialog.getByRole("status")).toHaveText("Replayed1 delivery accepted.");
    expect(received()).toEqual([events[29]]);
    await button(dialog, "Done").click();
  });

  await test.step("the console is killed while Sursa holds a request", async () => {
    receiver.requests.length = 0;
    await sursa.post("/sandbox/faults", { kind: "no-answer", count: 1, ...REDELIVER });
    await button(page, "Replay").click();
    await expect(dialog).toContainText("30 deliveries will be sent again");
    await expectAccessible(page);
    await button(dialog, "Replay").click();
    await expect
      .poll(async () => (await sursa.call("GET", "/sandbox/faults")).text)
      .not.toContain("no-answer");
    await page.goto("about:blank");
    await app.stop("SIGKILL");
  });

  await test.step("after a restart that item is unknown, and the rest arrive once", async () => {
    await app.start();
    await expect.poll(received, { timeout: 30_000 }).toEqual(events.slice(1));
    await page.goto(`${app.url}/o/default/jobs`);
    await page.getByRole("link", { name: "Replay to Help center" }).first().click();
    await expect(page.getByRole("main")).toContainText("29 deliveries accepted, 1 unknown.");
    await page.getByLabel("Result").selectOption("unknown");
    await expect(page.getByRole("row", { name: "Unknown card.updated #1" })).toContainText(
      "It was not sent again.",
    );
  });
});

test("Retry now asks before the last attempt, and a disabled endpoint is retired", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const endpoint = await sursa.create(receiver.url, { description: "Help center" });
  receiver.failure = { status: 503, body: "" };
  await publish(sursa, 1);
  await sursa.fastForward(10 * MINUTE);
  const app = await open(`/o/default/endpoints/${endpoint.id}`);
  const attempts = async () => (await sursa.deliveries(endpoint))[0].attempts.length;

  await expect(page.getByText("6 attempts left")).toBeVisible();
  await button(page, "Retry now").dblclick();
  await expect(outcomes(page)).toContainText("Failed with 503");
  expect(await attempts()).toBe(4);

  while ((await attempts()) < 8) await sursa.fastForward(8 * HOUR);
  await expect(page.getByText("1 attempt left")).toBeVisible();
  await button(page, "Retry now").click();
  await expect(page.getByRole("dialog")).toContainText("This is its last attempt.");
  expect(await attempts()).toBe(8);
  receiver.failure = { status: 410, body: "" };
  await button(page.getByRole("dialog"), "Retry now").click();
  await expect(outcomes(page)).toContainText("Failed with 410");

  await page.goto(`${app.url}/o/default`);
  await button(page, "Retire").click();
  await page.getByLabel("Note").fill("The help center has moved");
  await page.keyboard.press("Enter");
  await expect(button(page, "Recover")).toBeHidden();
  await page.goto(`${app.url}/o/default/endpoints/${endpoint.id}`);
  await expect(page.getByRole("main")).toContainText("Retired by admin@example.com");
});
