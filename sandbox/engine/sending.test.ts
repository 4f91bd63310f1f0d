import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { signaturesByOpenssl, standardBase64 } from "../testing/guide";
import {
  MINUTE,
  stoppedClock,
  testReceiver,
  testSandbox,
  withEndpoint,
} from "../testing/test-sandbox";

async function firstAttempt({ sandbox, endpoint }) {
  await sandbox.publish();
  await sandbox.fastForward();
  const [{ status, attempts }] = await sandbox.deliveries(endpoint);
  return { status, ...attempts[0] };
}

describe("a delivery", () => {
  test("is a JSON POST with the documented headers and body", async () => {
    const { sandbox, receiver, endpoint } = await withEndpoint(204, stoppedClock());
    const event = await sandbox.publish("card.verified");
    await sandbox.fastForward();

    const [{ method, url, headers, body }] = receiver.requests;
    const [delivery] = await sandbox.deliveries(endpoint);
    expect([method, url]).toEqual(["POST", "/sursa"]);
    expect(event.id).toMatch(/^evt_[0-9a-f]{32}$/);
    expect(headers).toMatchObject({
      "content-type": "application/json",
      "webhook-id": event.id,
      "webhook-timestamp": "1791194400",
      "x-kb-event-id": event.id,
      "x-kb-event": "card.verified",
      "x-kb-delivery": delivery.id,
      "x-kb-attempt": "1",
      "x-kb-sequence": "1",
    });
    expect(body.toString()).toBe(
      `{"id":"${event.id}","type":"card.verified","created_at":"2026-10-05T10:00:00Z","org_id":1,"api_version":"1.60.0","sequence":1,"object":{"type":"card","id":"c1"},"payload":"full","data":{"card":{"id":"c1"}},"test":false}`,
    );
  });

  test("carries both signatures, one per valid secret, as openssl and standardwebhooks check them", async () => {
    const { sandbox, receiver, endpoint } = await withEndpoint();
    await sandbox.publish("card.updated", { title: "Rīga, Győr" });
    await sandbox.fastForward();
    const { secret } = await sandbox.act(endpoint, "rotate-secret");
    await sandbox.publish("card.updated", { title: "Rīga, Győr" });
    await sandbox.fastForward();

    const [before, during] = receiver.requests;
    expect(before.headers).toMatchObject(signaturesByOpenssl(before, [endpoint.secret]));
    expect(during.headers).toMatchObject(signaturesByOpenssl(during, [secret, endpoint.secret]));
    const verify = (secret, { body, headers }) =>
      new Webhook(standardBase64(secret)).verify(body, headers);
    expect(verify(endpoint.secret, during)).toMatchObject({ sequence: 2 });
    expect(verify(secret, during)).toMatchObject({ sequence: 2 });
    expect(() => verify(secret, before)).toThrow("No matching signature");
  });

  test("to a thin endpoint has no data", async () => {
    const setup = await withEndpoint(204, {}, { payload: "thin" });
    await firstAttempt(setup);
    const body = JSON.parse(setup.receiver.requests[0].body);
    expect(body).toMatchObject({ payload: "thin", object: { type: "card", id: "c1" } });
    expect(body).not.toHaveProperty("data");
  });

  test("keeps the digits and escapes of published data, as the feed does", async () => {
    const { sandbox, receiver } = await withEndpoint();
    const data = String.raw`{"n":9007199254740993,"price":1.10,"text":"ā ő \u003c \u0000"}`;
    const object = '{"type":"card","id":9007199254740993}';
    const reply = await sandbox.call(
      "POST",
      "/sandbox/events",
      `{ "type": "card.updated", "object": ${object},\r\n "data": ${data} }`,
    );
    await sandbox.fastForward();

    const feed = await sandbox.call("GET", "/v1/webhook-events");
    for (const text of [reply.text, feed.text, receiver.requests[0].body.toString()]) {
      expect(text).toContain(`"object":${object}`);
      expect(text).toContain(`"data":${data}`);
    }
  });

  test("goes only to endpoints subscribed by type or pattern, each with its own sequence", async () => {
    const { sandbox, receiver, endpoint: all } = await withEndpoint();
    const cards = await sandbox.create(receiver.url, { events: ["card.*", "card.updated"] });
    const exact = await sandbox.create(receiver.url, { events: ["card.verified"] });
    for (const type of ["cardigan.knit", "card.updated", "card.verified"])
      await sandbox.publish(type);

    const queued = async (endpoint) =>
      (await sandbox.deliveries(endpoint)).map((row) => `${row.sequence} ${row.event_type}`);
    expect(await queued(all)).toEqual(["1 cardigan.knit", "2 card.updated", "3 card.verified"]);
    expect(await queued(cards)).toEqual(["1 card.updated", "2 card.verified"]);
    expect(await queued(exact)).toEqual(["1 card.verified"]);
  });
});

describe("an attempt", () => {
  test.each([200, 202, 299])("succeeds on %i", async (status_code) => {
    const attempt = await firstAttempt(await withEndpoint(status_code));
    expect(attempt).toMatchObject({ status: "succeeded", status_code, error: null });
  });

  test.each([304, 400, 404, 500])("fails on %i", async (status_code) => {
    const attempt = await firstAttempt(await withEndpoint(status_code));
    expect(attempt).toMatchObject({ status: "pending", status_code });
  });

  test.each([
    [9_999, { status_code: 204, error: null }],
    [10_000, { status_code: null, error: "Timed out after 10 s" }],
  ])("has 10 s: an answer after %i ms gives %o", async (ms, outcome) => {
    const setup = await withEndpoint((response) => {
      vi.advanceTimersByTime(ms);
      vi.useRealTimers();
      response.writeHead(204).end();
    });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    expect(await setup.sandbox.act(setup.endpoint, "test")).toMatchObject(outcome);
  });

  test("that times out is retried", async () => {
    const setup = await withEndpoint(() => {}, { attemptTimeoutMs: 50 });
    expect(await firstAttempt(setup)).toMatchObject({ status: "pending", status_code: null });
    await setup.sandbox.fastForward(2 * MINUTE);
    const [{ attempts }] = await setup.sandbox.deliveries(setup.endpoint);
    expect(attempts.map(({ error }) => error)).toEqual(Array(2).fill("Timed out after 0.05 s"));
  });

  test("fails on a redirect, and does not follow it", async () => {
    const setup = await withEndpoint((response) =>
      response.writeHead(307, { Location: "/b" }).end(),
    );
    expect(await firstAttempt(setup)).toMatchObject({ status: "pending", status_code: 307 });
    expect(setup.receiver.requests.map(({ url }) => url)).toEqual(["/sursa"]);
  });

  test("says whether the connection was closed or refused, or TLS failed", async () => {
    const setup = await withEndpoint((response) => response.destroy());
    const { sandbox, receiver, endpoint } = setup;
    expect(await firstAttempt(setup)).toMatchObject({
      status: "pending",
      error: "Connection closed without a response",
    });
    const secure = await sandbox.create(`https://${receiver.host}/`);
    expect((await sandbox.act(secure, "test")).error).toMatch(/^TLS handshake failed/);
    receiver.close();
    expect((await sandbox.act(endpoint, "test")).error).toBe("Connection refused");
  });

  test("keeps the first 64 kB of a response, a NUL included", async () => {
    const page = `\0<script>${"x".repeat(5_000_000)}`;
    const attempt = await firstAttempt(
      await withEndpoint((response) => response.writeHead(500).end(page)),
    );
    expect(attempt.response_body).toBe(page.slice(0, 65_536));
  });
});

describe("order", () => {
  test("is strict: later deliveries wait behind one that is being retried", async () => {
    const { sandbox, receiver, endpoint } = await withEndpoint(500, stoppedClock());
    for (let count = 0; count < 3; count += 1) await sandbox.publish();
    await sandbox.fastForward(2 * MINUTE);
    const waiting = { status: "pending", attempts: [], next_attempt_at: null };
    expect((await sandbox.deliveries(endpoint)).slice(1)).toMatchObject([waiting, waiting]);

    receiver.answer = 204;
    await sandbox.fastForward(6 * MINUTE);
    expect(receiver.header("x-kb-sequence")).toEqual(["1", "1", "1", "2", "3"]);
    expect(receiver.header("x-kb-attempt")).toEqual(["1", "2", "3", "1", "1"]);
  });

  test("is per endpoint: one that hangs gets no second request, and holds up no other", async () => {
    const [stuck, well] = [await testReceiver(() => {}), await testReceiver()];
    const sandbox = await testSandbox({
      allow: [stuck.host, well.host],
      attemptTimeoutMs: 600_000,
    });
    await sandbox.create(stuck.url);
    await sandbox.create(well.url);
    await Promise.all(Array.from({ length: 5 }, () => sandbox.publish()));

    await expect.poll(() => well.header("x-kb-sequence")).toEqual(["1", "2", "3", "4", "5"]);
    expect(stuck.header("x-kb-sequence")).toEqual(["1"]);
  });
});

test("a test event is sent at once, even past a blocker, and counts toward nothing", async () => {
  const setup = await withEndpoint(500, stoppedClock());
  const { sandbox, receiver, endpoint } = setup;
  await firstAttempt(setup);
  receiver.answer = (response) => response.writeHead(410).end("gone");

  expect(await sandbox.act(endpoint, "test")).toMatchObject({
    status_code: 410,
    response_body: "gone",
  });
  const request = receiver.requests[1];
  expect(JSON.parse(request.body).test).toBe(true);
  expect(request.headers).toMatchObject(signaturesByOpenssl(request, [endpoint.secret]));
  expect(await sandbox.endpoint(endpoint)).toMatchObject({
    status: "active",
    consecutive_failures: 1,
  });
  expect(await sandbox.deliveries(endpoint)).toHaveLength(1);
  expect(await sandbox.walk("/v1/webhook-events")).toHaveLength(1);
});

test("an endpoint deleted during an attempt is sent nothing more", async () => {
  let held;
  const { sandbox, receiver, endpoint } = await withEndpoint((response) => (held = response));
  await sandbox.publish();
  await sandbox.publish();
  await expect.poll(() => receiver.requests.length).toBe(1);
  await sandbox.call("DELETE", `/v1/webhooks/${endpoint.id}`);
  receiver.answer = 204;
  held.end();

  await sandbox.create(receiver.url);
  const { id } = await sandbox.publish();
  await sandbox.fastForward(MINUTE);
  expect(receiver.header("webhook-id").slice(1)).toEqual([id]);
});
