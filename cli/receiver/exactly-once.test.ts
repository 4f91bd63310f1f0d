import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "@/receiver/src/testing/fixtures";
import { startSandbox } from "@/sandbox/start-sandbox";
import { prepareReceiver } from "./testing/run-receiver";

const seed = 5;
const key = "sandbox-key";
const total = 2000;

/** What goes wrong on the first attempt at each sequence number. */
function planMishaps() {
  const mishaps = [
    ...Array(3).fill("timeout before storing"),
    ...Array(3).fill("timeout after storing"),
    ...Array(30).fill("lost reply"),
    ...Array(3).fill("kill mid-request"),
    ...Array(3).fill("kill after answering"),
  ];
  const size = { minLength: mishaps.length, maxLength: mishaps.length };
  const [sequences] = fc.sample(
    fc.uniqueArray(fc.noBias(fc.integer({ min: 1, max: 1499 })), size),
    { seed, numRuns: 1 },
  );
  return new Map([...sequences.map((sequence, n) => [sequence, mishaps[n]]), [1500, "410"]]);
}

test("2,000 events are each stored once through timeouts, lost replies, a rotation, a 410 and kill -9", async () => {
  const receiver = prepareReceiver();
  const mishaps = planMishaps();
  const printed = [];
  let secrets;
  let running;

  async function restart(env = {}) {
    if (running) printed.push((await running.kill("SIGKILL")).stdout);
    running = await receiver.start({ SURSA_WEBHOOK_SECRET: secrets.join(" "), ...env });
  }

  // Stands between the sandbox and the receiver, as the network and a gateway would.
  let restarting;
  const gateway = await serve(async (request, response) => {
    const sequence = Number(request.headers["x-kb-sequence"]);
    const mishap = mishaps.get(sequence);
    mishaps.delete(sequence);
    if (mishap === "410") return response.writeHead(410).end();
    if (mishap === "timeout before storing") return;

    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(webhook|x-kb)-/.test(name),
    );
    const body = await buffer(request).catch(() => null);
    await restarting;
    const sent = fetch(running.url, { method: "POST", headers, body }).catch(() => null);
    if (mishap === "kill mid-request") restarting = new Promise(setImmediate).then(() => restart());
    const answer = await sent;
    if (mishap === "kill after answering") restarting = restart();

    if (!answer || mishap === "lost reply") response.destroy();
    else if (mishap !== "timeout after storing") response.writeHead(answer.status).end();
  });

  const sandbox = await startSandbox({
    key,
    seed,
    allow: [new URL(gateway).host],
    attemptTimeoutMs: 500,
  });
  onTestFinished(sandbox.close);
  async function call(path, body) {
    const response = await fetch(sandbox.url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    expect(response.ok, path).toBe(true);
    return response.json();
  }

  const published = [];
  async function publishUpTo(count) {
    while (published.length < count) {
      const data = `{"n":${published.length},"views":9007199254740993}`;
      const draft = `{"type":"card.updated","object":{"type":"card","id":"c1"},"data":${data}}`;
      published.push((await call("/sandbox/events", draft)).id);
    }
    await call("/sandbox/fast-forward", { seconds: 48 * 3600 });
    await restarting;
  }

  const endpoint = await call("/v1/webhooks", { url: gateway, events: ["card.*"] });
  const endpointPath = `/v1/webhooks/${endpoint.id}`;
  secrets = [endpoint.secret];
  await restart();
  await publishUpTo(600);

  // The receiver holds the old secret, then both, then only the new one.
  const rotated = await call(`${endpointPath}/rotate-secret`, { overlap_hours: 168 });
  await publishUpTo(800);
  secrets = [endpoint.secret, rotated.secret];
  await restart();
  await publishUpTo(1000);
  await call(`${endpointPath}/revoke-previous-secret`, {});
  secrets = [rotated.secret];
  await restart();
  await publishUpTo(1600);

  // The 410 strands 101 queued deliveries, and the next 200 events are never queued.
  expect((await call(endpointPath)).status).toBe("disabled");
  await publishUpTo(1800);
  expect(receiver.readEvents().map(({ id }) => id)).toEqual(published.slice(0, 1499));
  expect(mishaps.size).toBe(0);

  // Reconciliation now races the resumed queue for the same events.
  await restart({ SURSA_ADMIN_KEY: key, SURSA_API_URL: sandbox.url });
  await call(`${endpointPath}/resume`, {});
  await publishUpTo(total);
  await running.waitFor(/Reconciled/);
  printed.push((await running.kill("SIGTERM")).stdout);

  const stored = receiver.readEvents();
  expect(new Set(published).size).toBe(total);
  expect(stored.map(({ id }) => id).sort()).toEqual(published.toSorted());
  for (const { id, json } of stored) {
    expect(json).toContain(`{"n":${published.indexOf(id)},"views":9007199254740993}`);
  }

  // A kill between the commit and the print can cost a line, but no event is printed twice.
  const printedIds = printed
    .join("")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).id);
  expect(new Set(printedIds).size).toBe(printedIds.length);
  expect(printedIds.length).toBeGreaterThanOrEqual(total - 3);
}, 120_000);
