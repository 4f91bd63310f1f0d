import fc from "fast-check";
import { expect, test } from "vitest";
import { clientAddress } from "./client-address";

const proxies = ["127.0.0.1/32", "10.0.0.0/8", "fd00::/8"];

test.each([
  ["192.0.2.1", "198.51.100.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "", "192.0.2.1"],
  ["::ffff:127.0.0.1", "198.51.100.1, 192.0.2.1", "192.0.2.1"],
  ["fd00::1", "198.51.100.1,192.0.2.1:4711, 10.1.2.3", "192.0.2.1"],
  ["127.0.0.1", "[2001:DB8:0::1]:4711", "2001:db8::1"],
  ["127.0.0.1", "198.51.100.1, unknown", "127.0.0.1"],
  ["127.0.0.1", "", "127.0.0.1"],
])("from %s, forwarded for %j, the client is %s", (peer, forwardedFor, client) => {
  expect(clientAddress(peer, forwardedFor, proxies)).toBe(client);
});

test("nothing that a client writes in X-Forwarded-For changes its address", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.ipV4(), fc.ipV6(), fc.string())), (claimed) => {
      expect(clientAddress("127.0.0.1", claimed.join(), [])).toBe("127.0.0.1");
      expect(clientAddress("127.0.0.1", [...claimed, "192.0.2.1"].join(), proxies)).toBe(
        "192.0.2.1",
      );
    }),
    { seed: 1 },
  );
});
