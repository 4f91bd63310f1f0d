import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "./support/fixtures";
import { button } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

test("the log shows who did what, and a URL changed outside, and exports what it shows", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const { endpoint, path } = await pausedEndpoint(sursa, receiver);
  await open(path);
  receiver.failure = null;
  const activity = page.getByRole("region", { name: "Activity" });
  const rows = page.getByRole("table", { name: "Audit log" }).locator("tbody tr");

  await button(page, "Resume").click();
  await expect(activity.getByRole("listitem")).toHaveText([
    /Resumed an endpoint.*admin@example.com/,
  ]);
  const moved = { url: `${receiver.url}/elsewhere?token=hunter2`, description: "=1+1" };
  await sursa.call("PATCH", `/v1/webhooks/${endpoint.id}`, moved);
  await expect(activity).toContainText("Its URL was changed outside the console");

  await activity.getByRole("link", { name: "All entries" }).click();
  await expect(rows).toHaveCount(3);
  await page.getByRole("combobox", { name: "Endpoint" }).selectOption("Any target");
  await expect(rows.filter({ hasText: "Signed in" })).toContainText("from 127.0.0.1");
  await page.getByRole("combobox", { name: "Who" }).selectOption("Outside the console");
  await page.reload();
  await expect(rows).toHaveText([/Description from “Help center”/, /elsewhere\?token=\*\*\*/]);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const csv = readFileSync(await (await downloading).path());
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { actor_kind: "outside", action: "endpoint.edit" },
    { actor_kind: "outside", action: "endpoint.move-outside", endpoint_id: String(endpoint.id) },
  ]);
  expect(String(csv)).not.toContain("hunter2");

  await page.goBack();
  await expect(rows.first()).toContainText("Exported the audit log");
});
