import AxeBuilder from "@axe-core/playwright";
import { startMailServer } from "@/server/mail/testing/start-mail-server";
import { test as base, expect } from "./support/fixtures";
import { button, outcomes } from "./support/locators";
import { signInAt } from "./support/sign-in";

const test = base.extend({
  async mailServer({}, use) {
    const mailServer = await startMailServer();
    await use(mailServer);
    await mailServer.close();
  },
});

const ada = { email: "ada@example.com", password: "her first password" };

const rowOf = (page, text) =>
  page.getByRole("main").getByRole("listitem").filter({ hasText: text });
const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test("someone is invited, promoted, changes their password and is removed", async ({
  page,
  browser,
  mailServer,
  startConsole,
}) => {
  const app = await startConsole({ SMTP_URL: mailServer.url });
  const settings = `${app.url}/o/default/settings`;
  const dialog = page.getByRole("dialog");
  const newPage = async () => (await browser.newContext()).newPage();
  const [laptop, phone] = [await newPage(), await newPage()];
  const statusAt = async ({ request }) =>
    (await request.get(`${app.url}/api/o/default/sync`)).status();
  let link;

  async function giveRole(role) {
    await button(rowOf(page, ada.email), "Change role").click();
    await dialog.getByRole("radio", { name: role }).check();
    await button(dialog, "Change role").click();
    await expect(dialog).toBeHidden();
  }

  await test.step("the last admin is told why they cannot go", async () => {
    await signInAt(page, `${settings}/members`);
    await expect(button(page, "Remove")).toHaveAttribute("title", /needs an admin/);
  });

  await test.step("an invitation is mailed, and its link shown", async () => {
    await button(page, "Invite").click();
    await dialog.getByLabel("Email").fill("ada");
    await button(dialog, "Invite").click();
    await expect(dialog.getByRole("alert")).toContainText("Enter an e-mail address");
    await expectAccessible(page);
    await dialog.getByLabel("Email").fill(" Ada@Example.com ");
    await button(dialog, "Invite").click();
    link = await dialog.getByLabel("Invitation link").inputValue();
    expect(mailServer.mails).toMatchObject([
      { recipients: [ada.email], text: expect.stringContaining(link) },
    ]);
    await button(dialog, "Done").click();
    await expect(rowOf(page, ada.email)).toContainText("As a viewer");
    await expectAccessible(page);
  });

  await test.step("the link works once, and makes a viewer", async () => {
    await laptop.goto(link);
    await laptop.getByLabel("Password").fill(ada.password);
    await button(laptop, "Accept invitation").click();
    await expect(laptop).toHaveURL(`${app.url}/o/default`);
    await phone.goto(link);
    await expect(phone.getByRole("heading")).toHaveText("This invitation does not work");
    await laptop.goto(`${settings}/members`);
    await expect(button(laptop, "Invite")).toHaveAttribute("title", /Your role is viewer/);
  });

  await test.step("a demotion holds for a form that is already open", async () => {
    await giveRole("admin");
    await laptop.reload();
    await button(laptop, "Invite").click();
    await laptop.getByLabel("Email").fill("eve@example.com");
    await giveRole("operator");
    await button(laptop.getByRole("dialog"), "Invite").click();
    await expect(laptop.getByRole("dialog")).toContainText("Your role is operator");
  });

  await test.step("a sign-in is listed and ended", async () => {
    await signInAt(phone, `${settings}/account`, ada);
    await expect(rowOf(phone, "Password from")).toHaveCount(2);
    await expectAccessible(phone);
    await button(phone, "End").click();
    await expect(rowOf(phone, "Password from")).toHaveCount(1);
    expect(await statusAt(laptop)).toBe(401);
  });

  await test.step("a new password ends the other sign-ins", async () => {
    await laptop.goto("about:blank");
    await signInAt(laptop, `${settings}/account`, ada);
    await phone.getByLabel("Current password").fill(ada.password);
    await phone.getByLabel("New password").fill("her second password");
    await button(phone, "Change password").click();
    await expect(outcomes(phone)).toContainText("1 other sign-in ended");
    expect([await statusAt(laptop), await statusAt(phone)]).toEqual([401, 200]);
  });

  await test.step("removal holds from the next request", async () => {
    await button(rowOf(page, ada.email), "Remove").click();
    await button(dialog, "Remove").click();
    await expect(rowOf(page, ada.email)).toHaveCount(0);
    expect(await statusAt(phone)).toBe(401);
    await expect(phone).toHaveURL(/\/login/);
  });

  await Promise.all([laptop, phone].map((each) => each.context().close()));
});
