import { expect, test } from "./support/fixtures";
import { admin } from "./support/run-console";
import { signInAt, submitSignIn } from "./support/sign-in";

test("sign-in holds against guesses, and every reply has its headers", async ({
  page,
  context,
  request,
  startConsole,
}) => {
  const app = await startConsole();
  const { url } = app;

  /** Signs in from a browser that has no cookies and runs no scripts. */
  async function post(password, forwardedFor) {
    const form = new FormData();
    const html = await (await fetch(`${url}/login`)).text();
    for (const [, name, value = ""] of html.matchAll(
      /name="(\$ACTION[^"]*)"(?: value="([^"]*)")?/g,
    )) {
      form.set(name, value.replaceAll("&quot;", '"'));
    }
    for (const field of Object.entries({ ...admin, password })) form.set(...field);
    const headers = { origin: url, "x-forwarded-for": forwardedFor };
    return fetch(`${url}/login`, { method: "POST", body: form, headers, redirect: "manual" });
  }
  const said = async (reply) =>
    /(Too many wrong passwords|password is wrong)/.exec(await reply.text())?.[1];
  const guessTenTimes = (addressOf) =>
    Promise.all(
      Array.from({ length: 10 }, async (_, each) => said(await post("a guess", addressOf(each)))),
    );

  await test.step("sign-in does not lead to another site", async () => {
    await signInAt(page, `${url}/login?next=${encodeURIComponent("/.//127.0.0.1:0/")}`);
    await expect(page).toHaveURL(`${url}/o/default`);
  });

  await test.step("pages, data, errors and static files all carry the headers", async () => {
    const script = await page.locator("script[src]").first().getAttribute("src");
    const paths = ["/o/default", "/o/default", "/api/o/default/sync", "/api/nothing", script];
    const replies = await Promise.all(
      paths.map(async (path) => (await page.request.get(url + path)).headers()),
    );
    for (const headers of replies) {
      expect(headers).toMatchObject({
        "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cache-control": expect.stringContaining(
          headers === replies.at(-1) ? "immutable" : "no-store",
        ),
      });
      expect(Object.keys(headers).filter((name) => name.includes("sursa-console"))).toEqual([]);
    }
    const nonces = replies.map(
      (headers) => /'nonce-(.+?)'/.exec(headers["content-security-policy"])?.[1],
    );
    expect(new Set(nonces.filter(Boolean)).size).toBe(2);
    expect(
      (await request.post(`${url}/login`, { data: "x".repeat(1024 * 1024 + 1) })).status(),
    ).toBe(413);
  });

  await test.step("a forged X-Forwarded-For buys no more guesses", async () => {
    expect(await guessTenTimes((each) => `192.0.2.${each}`)).toEqual(
      Array(10).fill("password is wrong"),
    );
    expect(await said(await post(admin.password, "192.0.2.99"))).toBe("Too many wrong passwords");
  });

  await test.step("a browser that has signed in before still can", async () => {
    await page.getByRole("button", { name: "Sign out" }).click();
    await expect(page).toHaveURL(`${url}/login`);
    await submitSignIn(page);
    await expect(page).toHaveURL(`${url}/o/default`);
    await page.goto("about:blank");
    await context.clearCookies();
  });

  await test.step("the count survives a restart, and a trusted proxy tells clients apart", async () => {
    await app.stop();
    await app.start({ TRUSTED_PROXIES: "127.0.0.1", PUBLIC_URL: "https://console.example.com" });
    expect(await said(await post(admin.password, "127.0.0.1"))).toBe("Too many wrong passwords");
    const reply = await post(admin.password, "127.0.0.1, 192.0.2.1");
    expect(reply.status).toBe(303);

    const cookies = reply.headers.getSetCookie();
    expect(cookies).toContainEqual(expect.stringMatching(/^__Host-sursa-console.session=/));
    for (const cookie of cookies)
      expect(cookie).toMatch(/^__Host-.*; Secure; HttpOnly; SameSite=lax/i);
    expect(reply.headers.get("strict-transport-security")).toContain("max-age=");
  });
});
