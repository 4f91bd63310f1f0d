import AxeBuilder from "@axe-core/playwright";
import { MINUTE } from "@/domain/time";
import { expect, test } from "./support/fixtures";
import { button } from "./support/locators";
import { signInAt } from "./support/sign-in";

const status = (page) => page.getByRole("region", { name: "Status" });

test("the overview says that all is well only while it knows, and tells a host's outage once", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  for (let n = 1; n <= 50; n++)
    await sursa.create(`${receiver.url}/${n}`, { description: `Tenant ${n}` });
  await sursa.publish();
  await sursa.fastForward();
  await page.setViewportSize({ width: 390, height: 844 });
  await open("/o/default");
  await expect(status(page)).toContainText(/All is well.*Today.*50/i);

  await test.step("not while Sursa cannot be read", async () => {
    await sursa.post("/sandbox/faults", { kind: "error" });
    await expect(status(page)).toContainText("Cannot tell whether anything is wrong");
    await sursa.call("DELETE", "/sandbox/faults");
    await expect(status(page)).toContainText("All is well");
  });

  await test.step("nor while the page cannot be refreshed", async () => {
    await page.route("**/overview", (route) => route.abort());
    await expect(status(page)).toContainText("This page could not be refreshed");
    await page.unroute("**/overview");
  });

  await test.step("50 endpoints that fail together are one card, which fits a phone", async () => {
    receiver.failure = { status: 502, body: "Bad gateway" };
    await sursa.publish();
    await sursa.publish();
    await sursa.fastForward(10 * MINUTE);
    await expect(status(page)).toContainText(
      "50 of 50 endpoints need attention100 events are waiting",
    );
    const card = page.getByRole("article");
    await expect(card).toHaveAccessibleName(`50 endpoints on ${receiver.host}`);
    await expect(card.getByText("the fault likely lies with that host")).toHaveCount(1);

    const rows = card.getByRole("list", { name: "Endpoints" }).getByRole("listitem");
    await expect(rows).toHaveCount(5);
    await expect(rows.first()).toContainText(
      /Blocked.*2 events.*card.updated #2 attempt 3 of 9.*Would pause between/,
    );
    const { scrollWidth } = await page.evaluate(() => ({ scrollWidth: document.body.scrollWidth }));
    expect(scrollWidth).toBeLessThanOrEqual(390);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await button(card, "Show all 50").click();
    await expect(rows).toHaveCount(50);
  });

  await test.step("they leave when they are well, even under the pointer", async () => {
    await page.getByRole("article").hover();
    receiver.failure = null;
    await sursa.fastForward(60 * MINUTE);
    await expect(status(page)).toContainText("All is well");
    await expect(page.getByRole("article")).toHaveCount(0);
  });
});

test("in the sandbox, a newcomer makes an endpoint, an outage and its recovery", async ({
  page,
  startConsole,
}) => {
  const app = await startConsole({ SURSA_ADMIN_KEY: undefined });
  await signInAt(page, `${app.url}/o/sandbox/endpoints`);
  await button(page, "Create endpoint").click();
  const form = page.getByRole("dialog");
  await button(form, "Use the sandbox’s spare receiver").click();
  await form.getByLabel("Description").fill("My first");
  await form.getByLabel("card.updated").check();
  await button(form, "Create endpoint").click();
  await button(page, "I have saved it").click();
  await expect(page.getByRole("heading", { name: "My first" })).toBeVisible();
  await page.getByRole("link", { name: "Overview" }).click();

  const controls = page.getByRole("region", { name: "Try an outage" });
  const incident = page.getByRole("article", { name: "My first" });
  await controls.getByLabel("Receiver").selectOption("My first");
  await button(controls, "Break").click();
  await button(controls, "Publish 3 events").click();
  await expect(incident).toContainText(/Blocked.*fails with 500.*pauses the endpoint between/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await button(controls, "Fast-forward 4 days").click();
  await expect(incident).toContainText(/Paused.*Exhausted1 event/);
  await button(controls, "Mend My first").click();
  await expect(button(controls, "Mend My first")).toBeHidden();

  await button(incident, "Recover").click();
  await button(page.getByRole("dialog"), "Recover").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Recovered");
  await page.keyboard.press("Escape");
  await expect(controls).toBeVisible();
  await expect(incident).toBeHidden();
});
