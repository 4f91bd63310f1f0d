import ipaddr from "ipaddr.js";

/** Some proxies add the port: `192.0.2.1:4711`, `[2001:db8::1]:4711`. */
function parse(hop: string) {
  const text = hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(text) ? ipaddr.process(text) : null;
}

/**
 * The nearest address that is not a trusted proxy. Each proxy appends whom it heard from, so
 * X-Forwarded-For is read from the right, and what the client wrote in it is never reached.
 */
export function clientAddress(peer: string, forwardedFor: string, trustedProxies: string[]) {
  const ranges = { trusted: trustedProxies.map((range) => ipaddr.parseCIDR(range)) };
  const hops = forwardedFor.split(",");
  let client = parse(peer);
  while (client && ipaddr.subnetMatch(client, ranges) === "trusted") {
    const before = parse(hops.pop() ?? "");
    if (!before) break;
    client = before;
  }
  return client?.toString() ?? peer;
}

/** One subscriber holds a whole IPv6 /64, so that is what counts as one address. */
export function networkOf(address: string) {
  const parsed = parse(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : address;
}
