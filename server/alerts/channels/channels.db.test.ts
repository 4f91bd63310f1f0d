import { expect, onTestFinished, test } from "vitest";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { sealKey } from "@/server/secrets/sealed-key";
import { testContext } from "@/server/testing/test-context";
import { RESERVED } from "../http/address-guard";
import { readAlertSettings } from "../read-alert-settings";
import { readReadiness } from "../read-readiness";
import { startListener } from "../testing/start-listener";
import { addChannel, addChannelInput } from "./add-channel";
import { removeChannel } from "./remove-channel";
import { prepareChannelTest } from "./test-channel";

const hook = "https://hooks.example/services/T000/B000/a-secret-token-9f3k";

async function adminScope(context = null, slug = "default") {
  context ??= await testContext();
  const actor = { kind: "person", userId: 1, email: "admin@example.com", address: "" };
  return {
    ...context,
    organization: await addOrganization(context, "key", slug),
    actor,
    role: "admin",
  };
}

test.each([
  ["webhook", ` ${hook}\r\n`, hook],
  ["webhook", `\ufeff"${hook.replace("https://hooks", "HTTPS://Hooks")}"`, hook],
  ["webhook", `<${hook}>`, hook],
  ["email", "\u00a0On-Call@Example.com\u200b\n", "on-call@example.com"],
  ["email", '"Call, On" <on-call@example.com>', "on-call@example.com"],
  ["email", "mailto:on-call@example.com", "on-call@example.com"],
])("a %s pasted as %j is the same as a clean one", (kind, target, clean) => {
  expect(addChannelInput.parse({ kind, target }).target).toBe(clean);
});

test.each([
  ["webhook", "hooks.example/abc", "whole URL"],
  ["webhook", `${hook}\n${hook}`, "whole URL"],
  ["webhook", "http://hooks.example/abc", "https"],
  ["webhook", "https://10.0.0.1/abc", "ALERT_WEBHOOK_URL"],
  ["email", "a@example.com, b@example.com", "one e-mail address"],
  ["email", "A <a@example.com>, B <b@example.com>", "one e-mail address"],
  ["email", "a@example.com\r\nBcc: b@example.com", "one e-mail address"],
])("the %s %j is refused with the reason", (kind, target, reason) => {
  expect(addChannelInput.safeParse({ kind, target }).error.issues[0].message).toContain(reason);
});

test("a webhook's URL is in no row and no page, and cannot be added twice", async () => {
  const scope = await adminScope();
  const input = { kind: "webhook", target: hook };
  const results = await Promise.all([addChannel(scope, input), addChannel(scope, input)]);
  expect(results.map(({ ok }) => ok).sort()).toEqual([false, true]);

  const { db } = scope;
  const kept = [db.alertChannel.findMany(), db.auditEntry.findMany(), readAlertSettings(scope)];
  for (const rows of await Promise.all(kept)) {
    expect(JSON.stringify(rows)).toContain("hooks.example/…9f3k");
    expect(JSON.stringify(rows)).not.toContain("secret-token");
  }
});

test("an e-mail channel is refused while there is no mail server", async () => {
  const added = await addChannel(await adminScope(), { kind: "email", target: "a@example.com" });
  expect(added.failure.fields.target).toContain("SMTP_URL");
});

test("a saved name that resolves to a reserved address is refused before any connection", async () => {
  const [scope, listener] = await Promise.all([adminScope(), startListener()]);
  onTestFinished(listener.close);
  const sealedTarget = sealKey(`https://localhost:${listener.port}/`, scope.settings.consoleSecret);
  const { id: channelId } = await scope.db.alertChannel.create({
    data: { organizationId: scope.organization.id, kind: "webhook", label: "", sealedTarget },
  });

  await (await prepareChannelTest(scope, { channelId })).value();
  expect(listener.connections).toBe(0);
  expect(await readReadiness(scope)).toMatchObject({
    openSteps: ["tested-channel", "public-url"],
    failingChannels: [{ failing: { reason: RESERVED }, testedAt: null, testing: false }],
  });
});

test("another organization's channel is not found", async () => {
  const scope = await adminScope();
  await addChannel(scope, { kind: "webhook", target: hook });
  const [{ id: channelId }] = (await readAlertSettings(scope)).channels;
  const other = await adminScope(scope, "other");
  expect((await readAlertSettings(other)).channels).toEqual([]);
  for (const act of [removeChannel, prepareChannelTest]) {
    expect((await act(other, { channelId })).failure.kind).toBe("not-found");
  }
});
