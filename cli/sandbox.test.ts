import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { signaturesByOpenssl } from "@/sandbox/testing/guide";
import { KEY, sandboxClient, testReceiver, testSandbox } from "@/sandbox/testing/test-sandbox";
import { temporaryFolder } from "@/server/testing/temporary-folder";

function run(args, env = { SURSA_SANDBOX_KEY: KEY }) {
  const child = fork(
    path.join(import.meta.dirname, "main.ts"),
    ["sandbox", "--port", "0", ...args],
    {
      cwd: temporaryFolder(),
      execArgv: ["--import", import.meta.resolve("tsx")],
      env: { ...env, TSX_TSCONFIG_PATH: path.join(import.meta.dirname, "../tsconfig.json") },
      silent: true,
    },
  );
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stderr,
  }));
  const kill = () => (child.kill("SIGKILL"), ended);
  onTestFinished(kill);
  return { child, ended, kill };
}

async function start(args) {
  const running = run(args);
  const line = String(
    await Promise.race([once(running.child.stdout, "data"), running.ended.then(JSON.stringify)]),
  );
  expect(line).toMatch(/^Sandbox listening on http:\/\/127\.0\.0\.1:\d+\n$/);
  return { ...running, ...sandboxClient(line.trim().split(" ").at(-1)) };
}

test("it keeps its state across kill -9, and makes the interrupted attempt again", async () => {
  const receiver = await testReceiver(() => {});
  const args = ["--data-dir", temporaryFolder(), "--scenario", "demo", "--trickle-seconds", "0"];
  args.push("--seed", "1", "--allow", receiver.host);
  const first = await start(args);
  const [healthy, , , , poisoned] = await first.walk("/v1/webhooks");
  const mine = await first.create(receiver.url, { events: ["note.*"] });
  const { secret } = await first.act(mine, "rotate-secret");
  await first.post(`/sandbox/receivers/${healthy.id}`, { mode: "401" });
  const event = await first.publish("note.added");
  await expect.poll(() => receiver.requests.length).toBe(1);
  const describeReceivers = async (sandbox) =>
    (await sandbox.get("/sandbox/receivers")).receivers.map(({ url, mode }) => `${url} ${mode}`);
  const receivers = await describeReceivers(first);
  await first.kill();

  receiver.answer = 204;
  const second = await start(args);
  await expect.poll(() => second.deliveries(mine)).toMatchObject([{ status: "succeeded" }]);
  const [, again] = receiver.requests;
  expect(again.headers).toMatchObject({
    "webhook-id": event.id,
    "x-kb-attempt": "1",
    ...signaturesByOpenssl(again, [secret, mine.secret]),
  });
  expect(await second.walk("/v1/webhooks")).toHaveLength(9);
  expect(await describeReceivers(second)).toEqual(receivers);
  expect((await second.act(healthy, "test")).status_code).toBe(401);
  expect((await second.act(poisoned, "test")).status_code).toBe(204);
});

test("it exits when its parent's channel closes", async () => {
  const { child, ended } = await start([]);
  child.disconnect();
  expect(await ended).toEqual({ code: 0, stderr: "" });
});

test("it will not start without a key", async () => {
  expect(await run([], {}).ended).toEqual({ code: 1, stderr: expect.stringContaining("--key") });
});

test("it will not start on a folder that another sandbox is using", async () => {
  const dataDir = temporaryFolder();
  await testSandbox({ dataDir });
  const { code, stderr } = await run(["--data-dir", dataDir]).ended;
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`Another sandbox is using ${dataDir}`),
  ]);
});
