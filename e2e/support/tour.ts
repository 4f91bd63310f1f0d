import { expect } from "@playwright/test";
import { button, deliveryRows } from "./locators";

const hrefOf = (link) => link.first().getAttribute("href");
const linkTo = (page, part) =>
  hrefOf(page.getByRole("main").locator(`a[href^="/o/"][href*="${part}"]`));

/**
 * Walks the demo through every page and dialog, by the keyboard. `loaded(title)` is called on each
 * page after a full load, with a pattern for its tab's title, and `shown(name)` with each dialog open.
 */
export async function tour(page, home, { loaded, shown }) {
  const dialog = page.getByRole("dialog").last();
  async function visit(path, title) {
    await page.goto(new URL(path, `${home}/`).href);
    await loaded(title);
  }
  async function press(name, scope = page) {
    const opener = button(scope, name).first();
    await opener.press("Enter");
    return opener;
  }
  async function show(name, ready = dialog) {
    await expect(ready).toBeVisible();
    await shown(name);
  }
  /** Opens a dialog, and checks that Esc hands the focus back. */
  async function peek(name, ready) {
    const opener = await press(name);
    await show(name, ready);
    await page.keyboard.press("Escape");
    await expect(opener).toBeFocused();
  }

  await visit(home, "Overview");
  await peek("Recover all", button(dialog, "Recover all"));
  await peek("Retire");
  await page.keyboard.press("?");
  await show("Shortcuts");
  await page.keyboard.press("Escape");
  await press("Search");
  await page.keyboard.type("chat");
  await show("Search", page.getByRole("option", { name: "Support chatbot" }).first());

  await visit("endpoints", "Endpoints");
  const [paused, blocked, rotating] = await Promise.all(
    ["CRM sales playbooks", "Translation queue", "Unanswered questions to tickets"].map((name) =>
      hrefOf(page.getByRole("link", { name })),
    ),
  );
  await peek("Create endpoint", dialog.getByLabel("card.*"));

  await visit(blocked, "Translation queue");
  await peek("Edit", dialog.getByLabel("card.*"));
  await peek("Delete");

  await visit(rotating, "Unanswered questions to tickets");
  await peek("Revoke previous secret");
  await peek("Replay", button(dialog, "Replay"));
  await press("Secret leaked");
  await show("Secret leaked");
  await press("Secret leaked", dialog);
  await show("New secret", button(dialog, "I have saved it"));
  await press("I have saved it");

  await visit("deliveries?state=exhausted", "Deliveries");
  await deliveryRows(page).getByRole("link").first().press("Enter");
  await show("Delivery", button(dialog, "Redeliver"));
  await peek("Dismiss", page.getByRole("dialog", { name: /^Dismiss/ }));

  await visit(`${paused}/reconciliation`, "Reconciliation of CRM sales playbooks");
  await visit(paused, "CRM sales playbooks");
  const delivery = await hrefOf(deliveryRows(page).getByRole("link"));
  await press("Recover");
  await show("Recover", button(dialog, "Recover"));
  await press("Recover", dialog);
  await show("Recovered", button(dialog, "Done"));
  await visit(delivery, "CRM sales playbooks");

  await visit(home, "Overview");
  await visit("jobs", "Jobs");
  await visit(await linkTo(page, "/jobs/"), "Job .+");
  await visit("events", "Events");
  await visit(await linkTo(page, "/events/"), "Event evt_.+");
  await visit(await linkTo(page, "/objects/"), "Events of .+");
  await visit("signature", "Signature checker");
  await visit("audit", "Audit log");

  await visit("settings", "Organization settings");
  await peek("Add organization");
  await visit("settings/alerts", "Alerts");
  await visit("settings/members", "Members");
  await press("Invite");
  await dialog.getByLabel("Email").fill("ada@example.com");
  await show("Invite");
  await press("Invite", dialog);
  await show("Invited", dialog.getByLabel("Invitation link"));
  const invitation = await dialog.getByLabel("Invitation link").inputValue();
  await visit("settings/account", "Account");
  await visit("endpoints/none", "Not found");

  await press("Sign out");
  await page.waitForURL(/\/login/);
  await visit("/login", "Sign in");
  await visit("/setup", "Create the first admin");
  await visit(invitation, "Invitation");
}
