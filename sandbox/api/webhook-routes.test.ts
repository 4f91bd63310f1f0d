import { describe, expect, test } from "vitest";
import { signaturesByOpenssl } from "../testing/guide";
import { DAY, HOUR, KEY, stoppedClock, testSandbox, withEndpoint } from "../testing/test-sandbox";

describe("endpoints", () => {
  test("show their secret once, on creation", async () => {
    const { sandbox, endpoint } = await withEndpoint();
    const { secret, ...shown } = endpoint;
    expect(secret).toMatch(/^whsec_[\w-]{43}$/);
    expect(await sandbox.endpoint(endpoint)).toEqual(shown);
    expect(await sandbox.get("/v1/webhooks")).toEqual({ data: [shown], next_cursor: null });
  });

  test("change only in the fields that an edit names", async () => {
    const { sandbox, endpoint } = await withEndpoint(
      204,
      {},
      { payload: "thin", description: "a" },
    );
    const before = await sandbox.endpoint(endpoint);
    const { json } = await sandbox.call("PATCH", `/v1/webhooks/${endpoint.id}`, {
      description: "",
    });
    expect(json).toEqual({ ...before, description: "" });
  });

  test("are not found on any route once deleted", async () => {
    const { sandbox, endpoint } = await withEndpoint();
    const path = `/v1/webhooks/${endpoint.id}`;
    expect((await sandbox.call("DELETE", path)).status).toBe(204);
    const actions = [
      "test",
      "resume",
      "rotate-secret",
      "revoke-previous-secret",
      "deliveries/1/redeliver",
    ];
    const replies = await Promise.all([
      ...["GET", "PATCH", "DELETE"].map((method) => sandbox.call(method, path)),
      sandbox.call("GET", `${path}/deliveries`),
      ...actions.map((action) => sandbox.call("POST", `${path}/${action}`)),
    ]);
    expect(replies).toMatchObject(
      Array(9).fill({ status: 404, json: { error: { code: "not_found" } } }),
    );
  });

  test.each([
    [{ url: "hooks", events: ["*"] }, "url: must be an absolute URL"],
    [{ url: "https://hooks.example", events: [] }, "events: must name at least one"],
    [{ url: "https://hooks.example", events: ["card.[a-z]"] }, "events.0: must be like"],
    [{ url: "https://hooks.example", events: ["*"], payload: "fat" }, "payload:"],
    ['{"url":', "not JSON"],
  ])("are not made from %j", async (body, message) => {
    const { status, json } = await (await testSandbox()).call("POST", "/v1/webhooks", body);
    expect([status, json.error.message]).toEqual([422, expect.stringContaining(message)]);
  });
});

test("Idempotency-Key makes a repeated creation give the first reply, and refuses another body", async () => {
  const { sandbox, receiver } = await withEndpoint();
  const create = (key, events) =>
    sandbox.call("POST", "/v1/webhooks", { url: receiver.url, events }, { "Idempotency-Key": key });
  const [first, second] = await Promise.all([create("a", ["*"]), create("a", ["*"])]);
  expect([second.status, second.text]).toEqual([201, first.text]);
  expect((await create("a", ["card.*"])).status).toBe(409);
  expect((await create("b", ["*"])).json.id).not.toBe(first.json.id);
  expect(await sandbox.walk("/v1/webhooks")).toHaveLength(3);
});

test.each([
  ["", 401, "unauthorized"],
  [KEY, 401, "unauthorized"],
  ["Bearer other", 401, "unauthorized"],
  [`Bearer ${KEY}-wrong-role`, 403, "insufficient_role"],
  [`Bearer ${KEY}-wrong-scope`, 403, "insufficient_scope"],
])("a call needs the role and the scope: %j gets %i", async (Authorization, status, code) => {
  const sandbox = await testSandbox();
  for (const path of ["/v1/webhooks", "/v1/webhook-events", "/sandbox/receivers"]) {
    const reply = await sandbox.call("GET", path, undefined, { Authorization });
    expect(reply).toMatchObject({ status, json: { error: { code } } });
  }
});

test("a page of deliveries is newest first, and is not shifted by new ones", async () => {
  const { sandbox, endpoint } = await withEndpoint(500);
  for (let count = 0; count < 4; count += 1) await sandbox.publish();
  const path = `/v1/webhooks/${endpoint.id}/deliveries?limit=2`;
  const first = await sandbox.get(path);
  await sandbox.publish();
  const second = await sandbox.get(`${path}&cursor=${first.next_cursor}`);
  expect([...first.data, ...second.data].map(({ sequence }) => sequence)).toEqual([4, 3, 2, 1]);
  expect(second.next_cursor).toBeNull();
});

describe("rotation", () => {
  async function rotating() {
    const clock = stoppedClock();
    const setup = await withEndpoint(204, { now: clock.now });
    const { sandbox, receiver, endpoint } = setup;
    return {
      ...setup,
      clock,
      old: endpoint.secret,
      rotate: (overlap_hours) => sandbox.act(endpoint, "rotate-secret", { overlap_hours }),
      async expectSignedWith(...secrets) {
        await sandbox.act(endpoint, "test");
        const request = receiver.requests.at(-1);
        expect(request.headers).toMatchObject(signaturesByOpenssl(request, secrets));
        const { previous_secret_expires_at } = await sandbox.endpoint(endpoint);
        expect(previous_secret_expires_at !== null).toBe(secrets.length === 2);
      },
    };
  }

  test("overlaps for 24 h by default, and then the previous secret expires", async () => {
    const { clock, old, rotate, expectSignedWith } = await rotating();
    const { secret, previous_secret_expires_at } = await rotate();
    expect(previous_secret_expires_at).toBe("2026-10-06T10:00:00.000Z");
    clock.advance(DAY - 1);
    await expectSignedWith(secret, old);
    clock.advance(1);
    await expectSignedWith(secret);
  });

  test("with an overlap of 0 ends the previous secret at once", async () => {
    const { rotate, expectSignedWith } = await rotating();
    await expectSignedWith((await rotate(0)).secret);
  });

  test("takes an overlap of 168 h, and refuses more, or less than none", async () => {
    const { old, rotate, expectSignedWith } = await rotating();
    for (const hours of [169, -1, "24"])
      await expect(rotate(hours)).rejects.toThrow(/422.*overlap_hours/);
    await expectSignedWith((await rotate(168)).secret, old);
  });

  test("is ended early by revoking the previous secret", async () => {
    const { sandbox, endpoint, rotate, expectSignedWith } = await rotating();
    const { secret } = await rotate();
    await sandbox.act(endpoint, "revoke-previous-secret");
    await expectSignedWith(secret);
  });

  test("during an overlap drops the oldest secret", async () => {
    const { rotate, expectSignedWith } = await rotating();
    const [second, third] = [await rotate(), await rotate()];
    await expectSignedWith(third.secret, second.secret);
  });

  test("runs out on the way during a fast-forward", async () => {
    const { sandbox, receiver, rotate } = await rotating();
    await rotate(1);
    receiver.answer = 500;
    await sandbox.publish();
    await sandbox.fastForward(4 * HOUR);
    const counts = receiver.header("webhook-signature").map((header) => header.split(" ").length);
    expect(counts).toEqual([2, 2, 2, 2, 1]);
  });
});
