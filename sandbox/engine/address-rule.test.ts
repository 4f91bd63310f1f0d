import { describe, expect, test } from "vitest";
import { testReceiver, testSandbox } from "../testing/test-sandbox";
import { createAddressRule } from "./address-rule";

// The rule only judges addresses. Nothing here connects to any but the test's own listeners.
const PUBLIC = "93.184.215.14";

const judge = (url, { allow = [], addresses = [PUBLIC] } = {}) =>
  createAddressRule({ allow, isOwnReceiver: () => false, resolve: async () => addresses })(
    new URL(url),
  );

describe("the address rule", () => {
  test.each([
    ...["127.0.0.1", "2130706433", "0x7f.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1"],
    ...["169.254.0.7", "100.64.0.1", "192.0.2.1", "198.18.0.1", "224.0.0.1", "255.255.255.255"],
    ...["[::1]", "[::]", "[fd00::1]", "[fe80::1]", "[2001:db8::1]", "[::ffff:10.0.0.1]"],
    ...["[::127.0.0.1]", "[64:ff9b::10.0.0.1]", "[2002:a00:1::]"],
  ])("refuses %s", async (host) => {
    await expect(judge(`https://${host}/`)).rejects.toThrow("private or reserved");
  });

  test("passes public addresses, and yields them to connect to", async () => {
    const addresses = [PUBLIC, "2606:2800:21f::1"];
    expect(await judge("https://hooks.example/", { addresses })).toEqual(addresses);
  });

  test("refuses a name with one private address among public ones, or with none", async () => {
    const url = "https://hooks.example/";
    await expect(judge(url, { addresses: [PUBLIC, "10.0.0.1"] })).rejects.toThrow("private");
    await expect(judge(url, { addresses: [] })).rejects.toThrow("does not resolve");
  });

  test("refuses plain http, and a password in the URL", async () => {
    await expect(judge("http://hooks.example/")).rejects.toThrow("https");
    await expect(judge("https://a:b@hooks.example/")).rejects.toThrow("password");
  });

  test("exempts exactly the allowed host and port", async () => {
    const options = { allow: [" LocalHost:4000 ", "[::1]:80"], addresses: ["127.0.0.1"] };
    expect(await judge("http://localhost:4000/a", options)).toEqual(["127.0.0.1"]);
    expect(await judge("http://[::1]/", options)).toEqual(["::1"]);
    for (const url of ["https://localhost:4001", "https://127.0.0.1:4000", "https://[::1]"]) {
      await expect(judge(url, options)).rejects.toThrow("private");
    }
    await expect(judge("ftp://localhost:4000", options)).rejects.toThrow("https");
  });

  test.each(["localhost", "http://localhost:4000", "localhost:99999"])(
    "cannot allow %s",
    (entry) => {
      expect(() => judge("https://hooks.example/", { allow: [entry] })).toThrow("HOST:PORT");
    },
  );
});

test("the address rule holds at registration, and when the URL is edited", async () => {
  const [allowed, other] = [await testReceiver(), await testReceiver()];
  const sandbox = await testSandbox({ allow: [allowed.host] });
  const { id } = await sandbox.create(allowed.url);
  for (const url of [other.url, `https://${other.host}/`]) {
    const refusal = { status: 422, json: { error: { code: "url_not_allowed" } } };
    expect(await sandbox.call("POST", "/v1/webhooks", { url, events: ["*"] })).toMatchObject(
      refusal,
    );
    expect(await sandbox.call("PATCH", `/v1/webhooks/${id}`, { url })).toMatchObject(refusal);
  }
  expect(await sandbox.walk("/v1/webhooks")).toMatchObject([{ url: allowed.url }]);
});

test("the address rule holds at connect time, for a name that has turned private", async () => {
  const receiver = await testReceiver();
  const answers = [[PUBLIC]];
  const sandbox = await testSandbox({ resolve: async () => answers.shift() ?? ["127.0.0.1"] });
  const endpoint = await sandbox.create(`https://hooks.example:${receiver.port}/`);
  await sandbox.publish();
  await sandbox.fastForward();

  const refused = { status_code: null, error: expect.stringContaining("private or reserved") };
  expect(await sandbox.deliveries(endpoint)).toMatchObject([{ attempts: [refused] }]);
  expect(await sandbox.act(endpoint, "test")).toMatchObject(refused);
});

test("a request connects to the address that was checked, with no second lookup", async () => {
  const receiver = await testReceiver();
  const host = `hooks.example:${receiver.port}`;
  const sandbox = await testSandbox({ allow: [host], resolve: async () => ["127.0.0.1"] });
  const endpoint = await sandbox.create(`http://${host}/`);
  expect((await sandbox.act(endpoint, "test")).status_code).toBe(204);
  expect(receiver.header("host")).toEqual([host]);
});
