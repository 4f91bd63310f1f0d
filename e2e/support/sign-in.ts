import { admin } from "./run-console";

/** Fills in the sign-in page that `page` is on. */
export async function submitSignIn(page, { email, password } = admin) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in", exact: true }).click();
}

/** Asks for a page, signs in on the way, and arrives there. */
export async function signInAt(page, url, user = admin) {
  await page.goto(url);
  await submitSignIn(page, user);
  await page.waitForURL(({ pathname }) => pathname !== "/login");
}
