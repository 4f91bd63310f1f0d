import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { parse } from "csv-parse/sync";
import { MINUTE } from "@/domain/time";
import { expect, test } from "./support/fixtures";
import { button, deliveryRows } from "./support/locators";

const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name }).click(),
  ]);
  return readFile(await file.path(), "utf8");
}

test("deliveries across endpoints are charted, filtered and exported", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  // Only the first endpoint takes the first event, which fails once and is then delivered.
  const helpCenter = await sursa.create(receiver.url, { description: "=Palīdzība" });
  receiver.failure = { status: 503, body: "Busy" };
  await sursa.publish();
  await expect.poll(() => receiver.requests.length).toBe(1);
  receiver.failure = null;
  await sursa.fastForward(2 * MINUTE);
  const search = await sursa.create(receiver.url, { description: "Search" });
  await sursa.publish();
  await sursa.fastForward(MINUTE);
  const app = await open("/o/default");
  const charts = page.getByRole("region", { name: "Charts" });
  const rows = deliveryRows(page);

  await test.step("the overview gives today's volume, and a bar leads to its deliveries", async () => {
    await expect(page.getByRole("region", { name: "Status" })).toContainText(
      "3 deliveries accepted, 1 failed attempt",
    );
    await expect(charts.getByRole("link", { name: "204: 3 attempts" })).toBeVisible();
    await expectAccessible(page);
    await charts.getByRole("link", { name: /: 1 failed/ }).click();
    await expect(page).toHaveURL(/\/deliveries\?attempt=failed&from=/);
    await expect(rows).toHaveText([/Delivered.*Palīdzība.*204/]);
    await button(page, "With a failed attempt").click();
  });

  await test.step("the endpoint filter and the open delivery are in the URL", async () => {
    await page.getByLabel("Time", { exact: true }).selectOption("Any time");
    await expect(rows).toHaveCount(3);
    await expectAccessible(page);
    await page.getByLabel("Endpoint", { exact: true }).selectOption("Search");
    await expect(rows).toHaveCount(1);
    await rows.getByRole("link").click();
    await expect(page).toHaveURL(new RegExp(`endpointId=${search.id}&delivery=`));
    await page.reload();
    await expect(
      page.getByRole("dialog").getByRole("link", { name: "Search", exact: true }),
    ).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(`${app.url}/o/default/deliveries?endpointId=${search.id}`);
  });

  await test.step("a bad filter is explained, on the page and by the export", async () => {
    await page.goto(`${app.url}/o/default/deliveries?from=2026-02-30&before=%25`);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(
      "“2026-02-30” is not a day",
    );
    await button(page, "Clear filters").click();
    await expect(rows).toHaveCount(3);
    const statusOf = async (query) =>
      (await page.request.get(`${app.url}/api/o/default/deliveries/export?${query}`)).status();
    expect(await Promise.all(["format=xlsx", "to=never", "endpointId=none"].map(statusOf))).toEqual(
      [400, 400, 404],
    );
    expect((await fetch(`${app.url}/api/o/default/deliveries/export`)).status).toBe(401);
  });

  await test.step("the endpoint list has sparklines", async () => {
    await page.goto(`${app.url}/o/default/endpoints`);
    await expect(
      page.getByRole("img", { name: "Last 24 hours: 2 succeeded, 1 failed" }),
    ).toBeVisible();
  });

  await test.step("an endpoint's chart arrives without moving the table, and works by keyboard", async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/charts?*", (route) => released.then(() => route.continue()));
    await page.goto(`${app.url}/o/default/endpoints/${helpCenter.id}`);
    const before = await rows.first().boundingBox();
    release();
    const failed = charts.getByRole("link", { name: /: 1 failed/ });
    await expect(failed).toBeVisible();
    expect(await rows.first().boundingBox()).toEqual(before);

    await button(charts, "30 d").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
    // The hour may have turned since the attempt.
    if (!(await failed.evaluate((link) => link === document.activeElement)))
      await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect(rows).toHaveCount(1);
  });

  await test.step("the exports hold the rows of the table", async () => {
    const csv = parse(await download(page, "Export CSV"), { bom: true, columns: true });
    expect(csv).toMatchObject([{ endpoint: "'=Palīdzība", state: "delivered", attempts: "2" }]);
    expect(JSON.parse(await download(page, "Export NDJSON"))).toMatchObject({
      endpoint: "=Palīdzība",
      attempts: 2,
    });
  });

  await test.step("on a phone the event's name is whole", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    const cell = rows.getByRole("link").locator("..");
    expect(await cell.evaluate((own) => own.scrollWidth <= own.clientWidth)).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      390,
    );
    await expectAccessible(page);
  });

  await test.step("the history of an endpoint deleted at Sursa stays readable", async () => {
    await sursa.call("DELETE", `/v1/webhooks/${helpCenter.id}`);
    await expect(page.getByText("Deleted", { exact: true })).toBeVisible();
    await page.goto(`${app.url}/o/default/endpoints/${helpCenter.id}`);
    await expect(rows).toHaveCount(2);
    await expect(charts).toContainText("2 succeeded");
  });
});
