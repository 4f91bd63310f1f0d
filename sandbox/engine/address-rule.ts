import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import { Refusal } from "../refusal";

export type Resolver = (hostname: string) => Promise<string[]>;

/** Yields the addresses that a request to the URL may connect to, or refuses the URL. */
export type AddressRule = (url: URL) => Promise<string[]>;

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");

function isPublic(address: string) {
  const parsed = ipaddr.process(address);
  // The library calls whatever it has no name for unicast, IPv6's unassigned space included.
  return (
    parsed.range() === "unicast" && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6))
  );
}

const hostAndPort = (url: URL) =>
  `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;

function parseAllowed(entry: string) {
  const url = /^[^/@?#\s]+:\d+$/.test(entry.trim()) && URL.parse(`http://${entry.trim()}`);
  if (!url) throw new Error(`Cannot allow "${entry}": write it as HOST:PORT, like 127.0.0.1:4000.`);
  return hostAndPort(url);
}

const refuse = (reason: string) => new Refusal(422, "url_not_allowed", reason);

export function createAddressRule(options: {
  allow: string[];
  isOwnReceiver: (url: URL) => boolean;
  resolve?: Resolver;
}): AddressRule {
  const { isOwnReceiver, resolve = systemResolver } = options;
  const allowed = new Set(options.allow.map(parseAllowed));

  return async (url) => {
    const exempt = allowed.has(hostAndPort(url)) || isOwnReceiver(url);
    if (url.protocol !== "https:" && !(exempt && url.protocol === "http:")) {
      throw refuse("The URL must use https.");
    }
    if (url.username || url.password)
      throw refuse("The URL must not hold a user name or password.");

    const host = url.hostname.replace(/^\[|\]$/g, "");
    const addresses = ipaddr.isValid(host) ? [host] : await resolve(host).catch(() => []);
    if (addresses.length === 0) throw refuse(`DNS lookup failed: ${host} does not resolve.`);
    if (!exempt && !addresses.every(isPublic)) {
      throw refuse(`${host} resolves to a private or reserved address.`);
    }
    return addresses;
  };
}
