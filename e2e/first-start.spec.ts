import { expect, test } from "./support/fixtures";
import { button } from "./support/locators";
import { submitSignIn } from "./support/sign-in";

test("with no settings, a setup link makes the first admin and opens the labelled demo", async ({
  page,
  browser,
  startConsole,
}) => {
  const unset = { SURSA_ADMIN_KEY: undefined, ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined };
  const app = await startConsole(unset);
  await expect.poll(() => app.output).toMatch(/\/setup\?token=\S+\n/);
  const [link] = /http\S+\/setup\S+/.exec(app.output);
  const owner = { email: "owner@example.com", password: "a long enough password" };

  await page.goto(link);
  await page.getByLabel("Email").fill(" Owner@Example.com ");
  await page.getByLabel("Password").fill("short");
  await button(page, "Create admin").click();
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/^Use at least/);
  await expect(page.getByLabel("Email")).toHaveValue(" Owner@Example.com ");
  await page.getByLabel("Password").fill(owner.password);
  await button(page, "Create admin").click();

  await expect(page.getByText("A local stand-in for Sursa")).toBeVisible();
  await page.getByRole("link", { name: "Endpoints", exact: true }).click();
  const states = page.getByRole("table", { name: "Endpoints" }).locator("tbody tr");
  await expect(states).toContainText(["Paused", "Blocked", "Blocked", "Disabled", "Healthy"]);
  await expect(states).toHaveCount(8);

  const stranger = await browser.newPage();
  await test.step("the link works once", async () => {
    await stranger.goto(link);
    await expect(stranger.getByRole("heading")).toHaveText("This setup link does not work");
  });

  await test.step("sign-in returns to the page that was asked for, and to no other site", async () => {
    const asked = `${app.url}/o/sandbox/endpoints?from=mail`;
    await stranger.goto(asked);
    await submitSignIn(stranger, { ...owner, password: "not the password" });
    await expect(stranger.getByText("The e-mail address or the password is wrong.")).toBeVisible();
    await expect(stranger.getByLabel("Email")).toHaveValue(owner.email);
    await submitSignIn(stranger, owner);
    await expect(stranger).toHaveURL(asked);

    const reply = await stranger.request.get(`${app.url}/login?next=//elsewhere.invalid`, {
      maxRedirects: 0,
    });
    expect(reply.headers().location).toBe("/");
  });

  await test.step("a cookie copied before signing out opens nothing after it", async () => {
    const cookie = (await page.context().cookies())
      .map(({ name, value }) => `${name}=${value}`)
      .join("; ");
    const read = async () =>
      (await fetch(`${app.url}/api/o/sandbox/endpoints`, { headers: { cookie } })).status;
    expect(await read()).toBe(200);
    await button(page, "Sign out").click();
    await expect(page).toHaveURL(/\/login/);
    expect(await read()).toBe(401);
  });
  await stranger.close();
});
