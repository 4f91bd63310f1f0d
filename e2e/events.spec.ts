import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { DAY, MINUTE, SECOND } from "@/domain/time";
import { expect, test } from "./support/fixtures";
import { button, outcomes } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

const publish = (sursa, type, id, data = "{}") =>
  sursa.post(
    "/sandbox/events",
    `{"type":"${type}","object":{"type":"card","id":"${id}"},"data":${data}}`,
  );

async function downloaded(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name }).click(),
  ]);
  return readFile(await file.path(), "utf8");
}

const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test("an event's page gives each fate, and reconciliation each gap", async ({
  page,
  sursa,
  open,
}) => {
  async function add(description, mode, events = ["card.*"]) {
    const endpoint = await sursa.create((await sursa.get("/sandbox/receivers")).spare_url, {
      description,
      events,
    });
    await setMode(endpoint, mode);
    return endpoint;
  }
  const setMode = ({ id }, mode) => sursa.post(`/sandbox/receivers/${id}`, { mode });
  // Events tell whole seconds, so what must come before one is put in an earlier second.
  async function nextSecond() {
    const next = Math.ceil(Date.now() / SECOND) * SECOND + 100;
    await expect.poll(Date.now, { intervals: [50] }).toBeGreaterThan(next);
  }
  const fateAt = (name) =>
    page.getByRole("list", { name: "Fates" }).getByRole("listitem").filter({ hasText: name });

  const healthy = await add("Help center", "ok");
  const blocked = await add("Chatbot", "503");
  const gone = await add("Intranet", "410");
  const tickets = await add("Tickets", "ok", ["question.*"]);
  await nextSecond();
  const early = await publish(sursa, "card.published", "c1");
  await sursa.fastForward(10 * MINUTE);
  await nextSecond();
  const app = await open(`/o/default/events/${early.id}`);
  const visit = (path) => page.goto(`${app.url}/o/default${path}`);

  await test.step("delivered, retrying, and from before the console was watching", async () => {
    await expect(fateAt("Help center")).toContainText("Accepted with 204");
    await expect(fateAt("Chatbot")).toContainText("Failed with 503 on attempt 3 of 9");
    await expect(fateAt("Tickets")).toContainText("not watching yet, so it cannot know");
  });

  const missed = [];
  await test.step("waiting, never sent, not subscribed at the time, and made later", async () => {
    for (let n = 0; n < 5; n++) missed.push(await publish(sursa, "card.updated", "c1"));
    await visit(`/events/${missed[0].id}`);
    await nextSecond();
    await sursa.call("PATCH", `/v1/webhooks/${tickets.id}`, { events: ["*"] });
    await add("Warehouse", "ok");
    await expect(fateAt("Warehouse")).toContainText("made after this event");
    await expect(fateAt("Chatbot")).toContainText("Waiting behind card.published #1");
    await expect(fateAt("Intranet")).toContainText("Never sent");
    await expect(fateAt("Tickets")).toContainText("Not subscribed to this type at the time");
    await expectAccessible(page);
  });

  await test.step("one search tells why the card is out of date", async () => {
    await page.keyboard.type("/card c1\n");
    const entries = page.getByRole("list", { name: "Timeline" }).locator("> li");
    await expect(entries).toHaveCount(6);
    await entries.first().getByRole("link", { name: "See the blocker" }).click();
    await page.getByRole("link", { name: "Where else did it go?" }).click();
    await expect(page).toHaveURL(new RegExp(`/events/${early.id}$`));
  });

  await test.step("exhausted, then recovered by a replay from reconciliation", async () => {
    await sursa.fastForward(4 * DAY);
    await expect(fateAt("Chatbot")).toContainText("Sursa gave up after 9 attempts");
    await setMode(blocked, "ok");
    await sursa.act(blocked, "resume");
    await visit(`/endpoints/${blocked.id}/reconciliation`);
    await expect(page.getByText("1 gap.")).toBeVisible();
    await button(page, "Replay").click();
    await button(page.getByRole("dialog"), "Replay").click();
    await expect(page.getByText("It accepted 6 of 6")).toBeVisible();
    await visit(`/events/${early.id}`);
    await expect(fateAt("Chatbot")).toContainText("Recovered");
    await visit(`/endpoints/${healthy.id}/reconciliation`);
    await expect(page.getByText("Complete.")).toBeVisible();
  });

  await test.step("five events after a 410 are listed, downloaded and dismissed", async () => {
    await visit(`/endpoints/${gone.id}`);
    await page.getByRole("link", { name: "Reconcile", exact: true }).click();
    const neverSent = page.getByRole("row").filter({ hasText: "Never sent" });
    await expect(neverSent).toHaveCount(5);
    await expect(neverSent.first()).toContainText("in 29 days");
    await expectAccessible(page);
    const lines = (await downloaded(page, "Export NDJSON")).trimEnd().split("\n");
    expect(new Set(lines)).toEqual(new Set(missed.map((event) => JSON.stringify(event))));
    await button(page, "Dismiss").click();
    await button(page.getByRole("dialog"), "Dismiss").click();
    await expect(neverSent.filter({ hasText: "Dismissed." })).toHaveCount(5);
  });
});

test("events are filtered, read, exported and searched", async ({
  page,
  context,
  sursa,
  receiver,
  open,
}) => {
  const { endpoint } = await pausedEndpoint(sursa, receiver, { description: "Palīdzības centrs" });
  const exact = await publish(
    sursa,
    "card.verified",
    "c7",
    '{"title":"Atvaļinājuma kārtība","ref":9007199254740993}',
  );
  const app = await open("/o/default/events");
  const visit = (path) => page.goto(`${app.url}/o/default${path}`);
  const rows = page.getByRole("table", { name: "Events" }).locator("tbody tr");
  const field = page.getByRole("combobox", { name: "Search or jump to" });

  await test.step("the feed is live, and its filters stay in the URL", async () => {
    await publish(sursa, "question.unanswered", "q1");
    await expect(rows).toHaveCount(5);
    await page.getByLabel("Type").fill("Card.* ");
    await page.keyboard.press("Enter");
    await expect(rows).toHaveCount(4);
    await page.getByLabel("Object").fill("c7");
    await page.keyboard.press("Enter");
    await page.reload();
    await expect(rows).toHaveCount(1);
    await expectAccessible(page);
  });

  await test.step("digits are intact in the exports, the view and the copy", async () => {
    const fromFeed = (await sursa.call("GET", `/v1/webhook-events/${exact.id}`)).text;
    expect(await downloaded(page, "Export NDJSON")).toBe(`${fromFeed}\n`);
    expect(await downloaded(page, "Export CSV")).toContain("9007199254740993");
    await rows.getByRole("link", { name: "card.verified" }).click();
    await expect(page.getByText('"ref": 9007199254740993')).toBeVisible();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy the event").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(fromFeed);
    await button(page, "data, 2 fields").click();
    await expect(page.getByText("9007199254740993")).toBeHidden();
  });

  await test.step("a payload of 5 MB is laid out a piece at a time", async () => {
    const data = JSON.stringify({
      text: "<b>long</b> ".repeat(250_000),
      list: Array(1_000_000).fill(7),
    });
    await visit(`/events/${(await publish(sursa, "card.updated", "big", data)).id}`);
    await button(page, "… 999,900 more").click();
    await expect(button(page, "… 999,400 more")).toBeVisible();
    expect(await page.locator("main *").count()).toBeLessThan(3000);
  });

  await test.step("bad filters and unknown ids are explained", async () => {
    for (const [path, message] of [
      ["/events?from=2026-02-30", "“2026-02-30” is not a day"],
      ["/events?before=junk", "The link to this page is broken."],
      ["/events?q=%25%22%27&type=%25", "No event matches"],
      ["/events?object=%00", "That holds a character that is not text."],
      ["/events/evt_0", "Sursa keeps events for 30 days."],
      [
        `/endpoints/${endpoint.id}/reconciliation?from=1h&to=2h`,
        "The period ends before it begins.",
      ],
    ]) {
      expect((await visit(path)).status()).toBe(200);
      await expect(page.getByText(message)).toBeVisible();
    }
  });

  await test.step("the palette loses no key while its code is on the way", async () => {
    let resolve;
    const typed = new Promise((done) => (resolve = done));
    await page.route("**/_next/static/chunks/**", (route) => typed.then(() => route.continue()));
    await page.keyboard.press("Control+k");
    await page.keyboard.type("KARTIBA atvalin\n");
    await expect(field).toHaveValue("KARTIBA atvalin");
    resolve();
    await expect(page).toHaveURL(new RegExp(`/events/${exact.id}$`));
  });

  await test.step("it reaches endpoints, pages and actions, on a phone too", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await button(page, "Search").click();
    await field.fill(receiver.url);
    await expect(page.getByRole("option", { selected: true })).toContainText("Palīdzības centrs");
    await expectAccessible(page);
    await field.fill("send test palidzibas");
    await page.getByRole("option", { name: "Send test to Palīdzības centrs" }).click();
    await expect(outcomes(page)).toContainText("500");
    await page.keyboard.type("/signature\n");
    await expect(page).toHaveURL(/\/signature$/);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  });
});
