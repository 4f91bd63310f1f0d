import fc from "fast-check";
import { expect, test } from "vitest";
import { maskWebhookUrl } from "./channel";
import { writeForChat, writeForMail } from "./message";

const setting = { publicUrl: "https://console.example", note: null };
const about = (text, count = 1) => ({
  kind: "alert",
  subject: text,
  entries: Array.from({ length: count }, () => ({ title: text, text, path: "/o/default" })),
});

test("in chat, the only link or command is the console's own, whatever the text", () => {
  const pieces = [
    "<!channel>",
    "<@U1>",
    "@here",
    "<https://a.example|b>",
    "[a](b)",
    "https://",
    "www.",
  ];
  const piece = fc.oneof(fc.constantFrom(...pieces, "&lt;", "\n", "`", "|", ">"), fc.string());
  const check = (parts) => {
    const { text } = writeForChat(about(parts.join("")), setting);
    const foreign = text.replace(/<https:\/\/console\.example\/o\/default\|([^>]*)>/, "$1");
    expect(foreign).not.toMatch(/[<>`]|@\w|:\/\/|\]\(|\bwww\.|&(?!amp;|lt;|gt;)/);
    expect(text.split("\n")).toHaveLength(2);
  };
  fc.assert(fc.property(fc.array(piece), check), { seed: 7 });
});

test("in mail, text starts no line of its own", () => {
  expect(writeForMail(about("Kő\r\nBcc: a@example.com\u2028\0"), setting)).toEqual({
    subject: "Kő Bcc: a@example.com",
    text: "Kő Bcc: a@example.com\nKő Bcc: a@example.com\nhttps://console.example/o/default\n",
  });
});

test("a message about 500 endpoints is cut to size, and counts the rest", () => {
  const { text } = writeForChat(about("x".repeat(5000), 500), setting);
  expect(text.length).toBeLessThan(40_000);
  expect(text).toMatch(/and 400 more\.$/);
});

test.each([
  ["https://hooks.slack.com/services/T000/B000/abcdefghijklmnop", "hooks.slack.com/…mnop"],
  ["https://user:pass@chat.example:8443/short?key=1", "chat.example:8443/…"],
  ["https://eo1secret.m.relay.example/", "….m.relay.example/…"],
  ["http://192.0.2.1:8080/hook", "192.0.2.1:8080/…"],
])("%s is shown as %s", (url, masked) => {
  expect(maskWebhookUrl(new URL(url))).toBe(masked);
});
