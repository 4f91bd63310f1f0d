import { existsSync } from "node:fs";
import path from "node:path";
import { startSursa } from "@/server/organizations/testing/start-sursa";
import { expect, test } from "./support/fixtures";
import { button } from "./support/locators";
import { signInAt } from "./support/sign-in";

test("the owner adds an organization beside the sandbox, removes that, and outlives a lost secret", async ({
  page,
  startConsole,
}) => {
  const front = await startSursa();
  const acme = await front.addOrganization(["acme-key", "acme-new-key"]);
  const other = await front.addOrganization(["other-key"]);
  await acme.addEndpoint({ description: "Help center" });
  await Promise.all([acme.publish(), other.publish()]);
  const app = await startConsole({ SURSA_ADMIN_KEY: undefined, SURSA_API_URL: front.url });
  const sandboxIsKept = () => existsSync(path.join(app.dataDir, "sandbox"));
  const dialog = page.getByRole("dialog");
  const switcher = page.getByRole("button", { name: "Switch organization" });
  const choices = page.getByRole("navigation", { name: "Organizations" });

  await test.step("a mistyped key is refused at its field, and the form keeps what it had", async () => {
    await signInAt(page, `${app.url}/o/sandbox/settings`);
    await button(page, "Add organization").click();
    await dialog.getByLabel("Name").fill("Acme");
    await button(dialog, "Staging").click();
    await dialog.getByLabel("Admin key").fill("acme-kye");
    await button(dialog, "Add organization").click();
    await expect(dialog.getByRole("alert")).toContainText("Sursa refused the admin key");
    await dialog.getByLabel("Admin key").fill(" acme-key ");
    await button(dialog, "Add organization").click();
    await page.waitForURL("**/o/acme");
  });

  await test.step("a phone shows which organization this is, and switches", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`${app.url}/o/acme/endpoints`);
    await expect(page.getByRole("row", { name: "Help center" })).toBeVisible();
    await expect(page).toHaveTitle("Endpoints · Acme (staging)");
    await expect(switcher).toHaveText("AcmeStaging");
    await expect(switcher).toBeInViewport({ ratio: 1 });
    await switcher.click();
    await choices.getByRole("link", { name: "Sandbox" }).click();
    await expect(switcher).toContainText("Sandbox");
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await test.step("the removed sandbox stops, and its data goes", async () => {
    await page.goto(`${app.url}/o/sandbox/settings`);
    await button(page, "Remove organization").click();
    await dialog.getByLabel("to confirm").fill("sandbox");
    await button(dialog, "Remove organization").click();
    await page.waitForURL("**/o/acme");
    await expect.poll(sandboxIsKept).toBe(false);
  });

  await test.step("with CONSOLE_SECRET lost, history opens and the key is asked for again", async () => {
    await page.goto("about:blank");
    await app.stop();
    await app.start({ CONSOLE_SECRET: "a secret in place of the lost one" });
    expect(sandboxIsKept()).toBe(false);
    await signInAt(page, `${app.url}/o/acme/endpoints`);
    await expect(page.getByRole("row", { name: "Help center" })).toBeVisible();
    await page.getByRole("link", { name: "Open Settings" }).click();
    await button(page, "Replace key").click();
    await dialog.getByLabel("Admin key").fill("other-key");
    await button(dialog, "Replace key").click();
    await expect(dialog.getByRole("alert")).toContainText("belongs to Sursa organization 2");
    await dialog.getByLabel("Admin key").fill("acme-new-key");
    await button(dialog, "Replace key").click();
    await expect(page.getByText("Without its admin key")).toBeHidden();
    const { id } = await acme.publish();
    const listed = async () => (await page.request.get(`${app.url}/api/o/acme/events`)).text();
    await expect.poll(listed).toContain(id);
  });

  await test.step("the sandbox comes back without a restart", async () => {
    await button(page, "Bring back the sandbox").click();
    await page.getByRole("main").getByRole("link", { name: "Sandbox", exact: true }).waitFor();
    await switcher.click();
    await choices.getByRole("link", { name: "Sandbox" }).click();
    await expect(page.getByText(/^Synced/)).toBeVisible();
  });
  await front.close();
});
