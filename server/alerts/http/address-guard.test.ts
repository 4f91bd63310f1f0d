import { isIP } from "node:net";
import { expect, test } from "vitest";
import { findPublicAddresses, isPlainlyReserved, RESERVED } from "./address-guard";

// Nothing here asks DNS or opens a connection.
const resolving = (...addresses) =>
  findPublicAddresses(new URL("https://hooks.example/"), async () =>
    addresses.map((address) => ({ address, family: isIP(address) })),
  );

test.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.2", "169.254.1.1", "172.31.0.1"],
  ...["192.0.2.1", "192.168.1.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "::7f00:1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001:db8::1"],
  ...["fd00::1", "fe80::1", "fec0::1", "ff02::1"],
])("%s is refused, even beside a public address", async (address) => {
  expect(await resolving("11.1.1.1", address)).toEqual({ ok: false, failure: RESERVED });
});

test("public addresses are given back to connect to, and none at all is a failure", async () => {
  expect((await resolving("11.1.1.1", "2a00::1")).value).toHaveLength(2);
  expect((await resolving()).failure).toContain("DNS");
});

test.each([
  "2130706433",
  "0x7f.1",
  "0177.0.0.1",
  "[::ffff:127.0.0.1]",
  "LOCALHOST.",
  "a.localhost",
])("the host %s is known as reserved without DNS", (host) =>
  expect(isPlainlyReserved(new URL(`https://${host}/`))).toBe(true),
);
