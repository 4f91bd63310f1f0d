import AxeBuilder from "@axe-core/playwright";
import Sqlite from "better-sqlite3";
import { DAY, MINUTE } from "@/domain/time";
import { startListener } from "@/server/alerts/testing/start-listener";
import { startMailServer } from "@/server/mail/testing/start-mail-server";
import { expect, test as base } from "./support/fixtures";
import { button } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

const serving =
  (start) =>
  async ({}, use) => {
    const server = await start();
    await use(server);
    await server.close();
  };

const test = base.extend({
  smtp: serving(startMailServer),
  slack: serving(startListener),
  monitor: serving(startListener),
});

const channel = (page, name) => page.getByRole("listitem", { name });

/** Sets the clock of a console ahead, in each of its threads. */
const clockAhead = (ms) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(
    `const real = Date.now; Date.now = () => real() + ${ms};`,
  )}`,
});

/** Nothing on a page shows that the all-clear's wait has begun, and that no send is under way. */
function isWaitingToClear({ dataDir }) {
  const db = new Sqlite(`${dataDir}/console.db`, { readonly: true });
  const [episode] = JSON.parse(db.prepare("SELECT json FROM AlertState").get().json).troubles
    .episodes;
  const unsent = db.prepare("SELECT id FROM AlertMessage WHERE sentAt IS NULL").all();
  db.close();
  return episode.calmSince !== null && unsent.length === 0;
}

test("an admin sets up channels, and an outage is alerted and cleared on each, once", async ({
  page,
  open,
  sursa,
  receiver,
  smtp,
  slack,
  monitor,
}) => {
  const endpoint = await sursa.create(receiver.url, { description: "Help <!channel> center" });
  const app = await open("/o/default", {
    ALERT_WEBHOOK_URL: slack.url,
    HEARTBEAT_URL: monitor.url,
    SMTP_URL: smtp.url,
    MAIL_FROM: "Console <console@example.com>",
  });
  const steps = page.getByRole("region", { name: "Before you go live" }).getByRole("listitem");
  const subjects = () => smtp.mails.map(({ subject }) => subject.replace(/^\[.*?\] /, ""));

  await test.step("the overview lists the open steps, and the heartbeat goes on", async () => {
    await expect(steps).toHaveText([/Test an alert channel/, /PUBLIC_URL/]);
    await expect.poll(() => monitor.requests.length).toBeGreaterThan(2);
    await steps.getByRole("link").click();
  });

  await test.step("a reserved address is refused, and stays in the form", async () => {
    const url = `https://127.0.0.1:${slack.port}/hook`;
    await page.getByLabel("Webhook URL").fill(url);
    await button(page, "Add channel").click();
    await expect(page.getByText("private or reserved address")).toBeVisible();
    await expect(page.getByLabel("Webhook URL")).toHaveValue(url);
    expect(slack.connections).toBe(0);
  });

  await test.step("an address is added, and both channels are tested", async () => {
    await button(page, "E-mail").click();
    await page.getByLabel("E-mail address").fill(" On-Call@Example.com ");
    await page.keyboard.press("Enter");
    const [mail, webhook] = [channel(page, "on-call@example.com"), channel(page, "…9f3k")];
    smtp.refusal = "No such mailbox";
    await button(mail, "Send test").click();
    await expect(mail).toContainText("No such mailbox");
    smtp.refusal = null;
    for (const row of [mail, webhook]) {
      await button(row, "Send test").click();
      await expect(row).toContainText("It accepted a test");
    }
    expect(smtp.mails).toMatchObject([
      {
        recipients: ["on-call@example.com"],
        from: { value: [{ address: "console@example.com" }] },
      },
    ]);
    expect(slack.texts).toEqual([expect.stringContaining("Test alert")]);
    expect(await page.content()).not.toContain("secret-token");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.goto(`${app.url}/o/default`);
    await expect(steps).toHaveText([/PUBLIC_URL/]);
  });

  await test.step("the third failure is mailed, while the webhook fails and says so", async () => {
    slack.answer = (response) => response.writeHead(404).end("channel_is_archived");
    receiver.failure = { status: 500, body: "Cannot store Salary bands" };
    for (let made = 0; made < 2; made++)
      await sursa.publish("card.updated", { title: "Salary bands" });
    await sursa.fastForward(10 * MINUTE);
    await expect.poll(subjects).toContain("Help <!channel> center is blocked");
    await expect(page.getByText("Alerts are not reaching").locator("..")).toContainText(
      /404 \(channel_is_archived\).*1 alert is kept/,
    );
    const { text } = smtp.mails[1];
    expect(text).toContain("The receiver fails with 500. 2 events are waiting.");
    await page.goto(/^http\S+$/m.exec(text)[0]);
    expect(page.url()).toBe(`${app.url}/o/default/endpoints/${endpoint.id}`);
    await button(page, "Acknowledge").click();
    await expect(page.getByText("Acknowledged by admin@example.com")).toBeVisible();
  });

  await test.step("after a restart, the webhook gets what it missed, as text", async () => {
    await page.goto("about:blank");
    await app.stop();
    slack.answer = null;
    receiver.failure = null;
    await sursa.fastForward(DAY);
    await app.start(clockAhead(MINUTE));
    await expect.poll(() => slack.texts[1]).toContain("Help &lt;!channel&gt; center is blocked");
    await expect.poll(() => isWaitingToClear(app)).toBe(true);
  });

  await test.step("five minutes later comes the all-clear, and nothing was repeated", async () => {
    await app.stop("SIGKILL");
    await app.start(clockAhead(7 * MINUTE));
    await expect.poll(() => slack.texts[2]).toContain("All clear");
    await expect
      .poll(subjects)
      .toEqual([
        "Test alert from Sursa Console",
        "Help <!channel> center is blocked",
        "All clear: Help <!channel> center",
      ]);
    expect(slack.texts).toHaveLength(3);
    expect(JSON.stringify([slack.texts, smtp.mails])).not.toContain("Salary");
    expect(app.output).not.toContain("secret-token");
  });
});

test("a first sync sends one summary, and a host's incidents are snoozed together", async ({
  page,
  open,
  sursa,
  receiver,
  slack,
}) => {
  for (const name of ["search", "crm"]) await sursa.create(`${receiver.url}/${name}`);
  const { path } = await pausedEndpoint(sursa, receiver);
  const app = await open("/o/default", { ALERT_WEBHOOK_URL: slack.url });
  await expect.poll(() => slack.texts).toEqual([expect.stringContaining("Summary: 3 endpoints")]);

  await button(page, "Snooze").click();
  await button(page, "4 h").click();
  await expect(page.getByText(/Snoozed by admin@example.com until/)).toBeVisible();
  await page.goto(app.url + path);
  await button(page, "Undo").click();
  await expect(button(page, "Acknowledge")).toBeVisible();
  await page.goto(`${app.url}/o/default`);
  await expect(page.getByText("2 of 3 acknowledged or snoozed")).toBeVisible();
  expect(slack.texts).toHaveLength(1);
});
