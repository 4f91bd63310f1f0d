import { expect, test } from "./support/fixtures";
import { button, deliveryRows, outcomes } from "./support/locators";

test("deliveries are live, paged and filtered, with the drawer in the URL", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const endpoint = await sursa.create(receiver.url);
  const publish = async (count, type) => {
    for (let made = 0; made < count; made++) await sursa.publish(type);
    await sursa.fastForward();
  };
  await publish(3, "card.archived");
  await publish(57, "card.updated");
  const path = `/o/default/endpoints/${endpoint.id}`;
  const app = await open(path);
  const rows = deliveryRows(page);
  const drawer = page.getByRole("dialog");

  await test.step("rows under the pointer stay put, and paging skips none of them", async () => {
    await expect(rows).toHaveCount(50);
    await rows.first().hover();
    await publish(2, "card.updated");
    await expect(button(page, "Show 2 new deliveries")).toBeVisible();
    await expect(rows.first()).toContainText("#60");
    await page.mouse.move(0, 0);
    await expect(rows.first()).toContainText("#62");
    await expect(rows.last()).toContainText("#13");

    await button(page, "Older").click();
    await expect(rows).toHaveCount(12);
    await expect(rows.first()).toContainText("#12");
  });

  await test.step("j and k move, Back closes, and the filter stays", async () => {
    await page.getByLabel("Type", { exact: true }).selectOption("card.archived");
    await expect(rows).toHaveCount(3);
    await rows.first().click();
    await expect(drawer).toContainText("card.archived #3");
    await page.keyboard.press("j");
    await expect(drawer).toContainText("card.archived #2");
    await page.reload();
    await expect(drawer).toContainText("Accepted with 204");
    await page.goBack();
    await expect(drawer).toBeHidden();
    await expect(page).toHaveURL(`${app.url}${path}?type=card.archived`);
  });

  await test.step("a redelivery that fails is never called delivered, and a double click is one", async () => {
    receiver.failure = { status: 503, body: "<script>alert(1)</script>".repeat(1000) };
    await rows.first().click();
    await button(drawer, "Redeliver").dblclick();
    await expect(outcomes(page)).toContainText("Failed with 503");
    await expect(outcomes(page)).not.toContainText("Delivered");
    expect(await sursa.deliveries(endpoint)).toHaveLength(63);
    await button(drawer, "Close").click();
  });

  await test.step("state, code and time narrow the list; a bad value is explained", async () => {
    await button(page, "Retrying").click();
    await expect(rows).toHaveCount(1);
    await rows.first().click();
    await expect(drawer).toContainText(/Next attempt in \d+ (s|min)/);
    await expect(drawer).toContainText("<script>alert(1)</script>");
    await expect(drawer).toContainText("only the first 16 kB are kept");

    for (const [query, count] of [
      ["code=5XX", 1],
      ["code=204&type=card.archived&from=1h", 3],
      ["to=2020-01-01", 0],
    ]) {
      await page.goto(`${app.url}${path}?${query}`);
      await expect(rows).toHaveCount(count);
    }
    await expect(page.getByText("No delivery matches")).toBeVisible();
    await page.goto(`${app.url}${path}?from=2026-10-25&to=2026-10-25&tz=Europe/Riga`);
    await expect(page.getByText("Europe/Riga")).toBeVisible();
    await page.goto(`${app.url}${path}?from=2026-02-30`);
    await expect(page.getByText("“2026-02-30” is not a day")).toBeVisible();
  });
});
