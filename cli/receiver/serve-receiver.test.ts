import { readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { eventJson, otherSecret, secret, signNow } from "@/receiver/src/testing/fixtures";
import { prepareReceiver } from "./testing/run-receiver";

const env = { SURSA_WEBHOOK_SECRET: `${otherSecret} ${secret}` };
const post = async (url, body, headers = signNow(body)) =>
  (await fetch(`${url}/any/path`, { method: "POST", body, headers })).status;

test("an event is stored and printed once, on one line with its digits, across a restart", async () => {
  const receiver = prepareReceiver();
  const first = await receiver.start(env);
  expect(await post(first.url, eventJson.replace("{", "{\r\n  "))).toBe(204);
  expect(await post(first.url, '{"id":"evt_forged"}', signNow(eventJson))).toBe(400);
  expect(await first.kill("SIGTERM")).toMatchObject({ code: 0, stdout: `${eventJson}\n` });

  const second = await receiver.start(env);
  expect(await post(second.url, eventJson)).toBe(204);
  expect((await second.kill("SIGINT")).stdout).toBe("");
  expect(receiver.readEvents()).toEqual([{ id: "evt_1", json: eventJson }]);
});

test("only the owner can read the data", async () => {
  const { start, dataDir } = prepareReceiver();
  await start(env);
  const modes = [".", ...readdirSync(dataDir)].map(
    (name) => statSync(path.join(dataDir, name)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test("an export is imported beside a running receiver, and a bad line fails the command", async () => {
  const receiver = prepareReceiver();
  await post((await receiver.start(env)).url, eventJson);
  const missed = eventJson.replace("evt_1", "evt_2");
  const file = path.join(receiver.folder, "missed.ndjson");
  writeFileSync(file, `${eventJson}\n${missed}\n`);
  expect(await receiver.run(["import", file]).ended).toMatchObject({
    code: 0,
    stdout: `${missed}\n`,
  });

  writeFileSync(file, "id,type\n");
  const { code, stderr } = await receiver.run(["import", file]).ended;
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining("Line 1: The event is not valid JSON."),
  ]);
});

test.each([
  [{}, "SURSA_WEBHOOK_SECRET"],
  [{ SURSA_WEBHOOK_SECRET: "hunter2" }, "SURSA_WEBHOOK_SECRET"],
  [{ ...env, SURSA_ADMIN_KEY: "hunter2", SURSA_API_URL: "nonsense" }, "SURSA_API_URL"],
])("a bad setting stops the start and is named, without its value (%#)", async (badEnv, name) => {
  const { code, stderr } = await prepareReceiver().run(["--port", "0"], badEnv).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${name}: `)]);
  expect(stderr).not.toContain("hunter2");
});
