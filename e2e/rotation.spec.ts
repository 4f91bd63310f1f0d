import { expect, test } from "./support/fixtures";
import { button } from "./support/locators";

test("a rotation asks only when a secret would stop, and never loses or repeats one", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const endpoint = await sursa.create(receiver.url);
  await open("/o/default/endpoints");
  await page.getByRole("row", { name: receiver.host }).getByRole("link").first().click();
  const panel = page.getByRole("region", { name: "Signing secret" });
  const overlap = panel.getByLabel("Overlap in hours");
  const dialog = page.getByRole("dialog");
  const rotations = async () => {
    const { routes } = await sursa.get("/sandbox/stats");
    return Object.entries(routes).find(([route]) => route.endsWith("rotate-secret"))?.[1] ?? 0;
  };

  await test.step("an overlap of 169 is refused at the field", async () => {
    await overlap.fill("169");
    await button(panel, "Rotate secret").click();
    await expect(overlap).toHaveAccessibleDescription(/from 0 to 168/);
    await expect(overlap).toHaveValue("169");
  });

  await test.step("an overlap of 0 asks first", async () => {
    await overlap.fill("0");
    await button(panel, "Rotate secret").click();
    await expect(dialog).toContainText("stops at once");
    await button(dialog, "Cancel").click();
    expect(await rotations()).toBe(0);
  });

  await test.step("a lost reply is not retried, and is reported with the way out", async () => {
    await sursa.post("/sandbox/faults", { kind: "lost-reply", method: "POST", count: 1 });
    await overlap.fill(" 48 h");
    await button(panel, "Rotate secret").dblclick();
    await expect(panel).toContainText(/Outcome unknown.*keeps working for 48 h.*Rotate again/);
    await expect(page.getByRole("timer")).toBeVisible();
    expect(await rotations()).toBe(1);
  });

  await test.step("during an overlap it asks; the secret then outlasts Esc, Back and a reload", async () => {
    await button(panel, "Rotate secret").click();
    await expect(dialog).toContainText("An overlap is still running");
    await button(dialog, "Rotate secret").click();
    const secret = dialog.getByText(/^whsec_\S+$/).first();
    const shown = await secret.textContent();

    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(dialog, "Copy the secret").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(shown);
    await dialog.getByText("Code that verifies a delivery").click();
    await button(dialog, "Python").click();
    await expect(dialog).toContainText("hmac.compare_digest");

    await page.keyboard.press("Escape");
    await page.goBack();
    await expect(page).toHaveURL(/endpoints$/);
    const warned = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await warned).type()).toBe("beforeunload");
    await (await warned).dismiss();
    await expect(secret).toHaveText(shown);
    await button(dialog, "I have saved it").click();
    await page.goForward();
  });

  await test.step("a leak ends every old secret, and a test checks the receiver", async () => {
    await button(panel, "Secret leaked").click();
    await button(dialog, "Secret leaked").click();
    await expect(dialog).toContainText("Replace the old secret in the receiver");
    receiver.secrets = [endpoint.secret];
    await button(dialog, "Send test").click();
    await expect(dialog).toContainText("The receiver answered 400");
    receiver.secrets = [
      await dialog
        .getByText(/^whsec_\S+$/)
        .first()
        .textContent(),
    ];
    await button(dialog, "Send test").click();
    await expect(dialog).toContainText("The receiver answered 204");
    expect(receiver.requests.at(-1).headers["webhook-signature"]).not.toContain(" ");
    await button(dialog, "I have saved it").click();
    await expect(page.getByRole("timer")).toBeHidden();
    expect(await rotations()).toBe(3);
  });
});
