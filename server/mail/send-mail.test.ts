import { expect, onTestFinished, test } from "vitest";
import { sendMail } from "./send-mail";
import { startMailServer } from "./testing/start-mail-server";

async function setUp(settings = {}) {
  const server = await startMailServer();
  onTestFinished(server.close);
  const defaults = { smtpUrl: server.url, mailFrom: null, publicUrl: "https://console.example" };
  const context = { settings: { ...defaults, ...settings } };
  const send = (mail = {}) =>
    sendMail(context, { to: "ops@example.com", subject: "Hello", text: "Text", ...mail });
  return { server, send };
}

test("a mail arrives as written, from the console's own host by default", async () => {
  const { server, send } = await setUp();
  expect(await send({ subject: "Zināšanu bāze", text: "Kő <b>\n.\nend" })).toEqual({
    ok: true,
    value: null,
  });
  expect(server.mails).toMatchObject([
    {
      recipients: ["ops@example.com"],
      from: { value: [{ address: "sursa-console@console.example" }] },
      subject: "Zināšanu bāze",
      text: "Kő <b>\n.\nend\n",
      html: false,
    },
  ]);
});

test("a line end in the subject adds no header, and a comma in the address no recipient", async () => {
  const { server, send } = await setUp();
  await send({ to: "a,b@example.com", subject: "Down\r\nBcc: other@example.com" });
  const [{ recipients, headers, subject }] = server.mails;
  expect(recipients).toHaveLength(1);
  expect(headers.has("bcc")).toBe(false);
  expect(subject).toContain("Bcc: other@example.com");
});

test("a refusal comes back in the server's words", async () => {
  const { server, send } = await setUp();
  server.refusal = "No such mailbox";
  expect((await send()).failure.message).toContain("No such mailbox");
});

test("with no server, it names the variable to set", async () => {
  const { send } = await setUp({ smtpUrl: null });
  expect((await send()).failure.message).toContain("SMTP_URL");
});
