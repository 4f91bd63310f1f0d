import { test as base, expect } from "./support/fixtures";
import { button } from "./support/locators";
import { startProvider } from "./support/start-provider";

const test = base.extend({
  async provider({}, use) {
    const provider = await startProvider();
    await use(provider);
    provider.close();
  },
});

const owner = { sub: "1", email: "owner@example.com", email_verified: true };
const ada = { sub: "2", email: "Ada@Example.com", email_verified: true };

test("with passwords off, a provider lets in the first admin and the invited alone", async ({
  page,
  context,
  provider,
  startConsole,
}) => {
  const app = await startConsole({
    ...provider.variables,
    PASSWORD_SIGN_IN: "off",
    ADMIN_EMAIL: undefined,
    ADMIN_PASSWORD: undefined,
  });
  provider.register(app.url);
  const members = "/o/default/settings/members";
  const refusal = page.getByRole("main").getByRole("alert");
  const ownRow = page.getByRole("listitem").filter({ has: page.getByText("You", { exact: true }) });
  let link;

  async function signInAs(person, url = app.url + members) {
    // An open page would notice the missing cookie, and go to sign-in by itself.
    await page.goto("about:blank");
    await context.clearCookies();
    provider.person = person;
    await page.goto(url);
    await page.getByRole("link", { name: "Continue with single sign-on" }).click();
  }

  await test.step("the setup link asks for an address only", async () => {
    await page.goto(/http\S+\/setup\S+/.exec(app.output)[0]);
    await page.getByLabel("Email").fill(owner.email);
    await button(page, "Create admin").click();
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
    await expect(page.getByLabel("Password")).toHaveCount(0);
  });

  await test.step("the admin arrives at the page asked for, by PKCE, state and nonce", async () => {
    await signInAs(owner);
    await expect(page).toHaveURL(app.url + members);
    const given = expect.any(String);
    expect(provider.requests).toMatchObject([
      { code_challenge_method: "S256", state: given, nonce: given },
    ]);
    await button(page, "Invite").click();
    await page.getByLabel("Email").fill(ada.email);
    await button(page.getByRole("dialog"), "Invite").click();
    link = await page.getByLabel("Invitation link").inputValue();
  });

  await test.step("each refusal says why", async () => {
    await signInAs({ ...ada, email_verified: false }, link);
    await expect(refusal).toContainText("does not confirm your e-mail address");
    await signInAs({ ...ada, email: "eve@example.com" }, link);
    await expect(refusal).toContainText("no account or invitation");
    await signInAs({ ...owner, sub: "3" });
    await expect(refusal).toContainText("tied to another identity");
    await signInAs(null);
    await expect(refusal).toContainText("cancelled or failed");
  });

  await test.step("the invited person gets in", async () => {
    await signInAs(ada, link);
    await expect(page).toHaveURL(`${app.url}/o/default`);
    await page.goto(app.url + members);
    await expect(ownRow).toContainText("ada@example.com");
  });

  await test.step("of next-auth's routes, only the callback is served", async () => {
    for (const route of ["session", "csrf", "providers", "signin", "callback/credentials"]) {
      expect((await page.request.get(`${app.url}/api/auth/${route}`)).status()).toBe(404);
    }
  });

  await test.step("the way back follows PUBLIC_URL, and the subject outlives a new address", async () => {
    const direct = app.url;
    await app.stop();
    await page.goto("about:blank");
    await app.start({ PUBLIC_URL: direct.replace("localhost", "127.0.0.1") });
    provider.register(app.url);
    await signInAs({ ...ada, email: "lovelace@example.com" }, direct + members);
    await expect(page).toHaveURL(app.url + members);
    await expect(ownRow).toContainText("ada@example.com");
  });

  await test.step("a provider that is down is named", async () => {
    provider.close();
    await signInAs(ada);
    await expect(refusal).toContainText("could not be reached");
    await expect.poll(() => app.output).toContain("ECONNREFUSED");
  });
});
