import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import { fail, succeed, type Result } from "@/domain/result";

type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const askSystem: Resolver = (hostname) => lookup(hostname, { all: true });

export const RESERVED =
  "That is a private or reserved address. To alert a host on your own network, set ALERT_WEBHOOK_URL.";

const bareHost = ({ hostname }: URL) => hostname.replace(/^\[(.*)\]$/, "$1");

function isReserved(text: string) {
  const address = ipaddr.parse(text);
  if (address.range() !== "unicast") return true;
  // "unicast" is also the library's word for IPv6 space that has not been given out.
  return address.kind() === "ipv6" && !address.match(ipaddr.parseCIDR("2000::/3"));
}

/** What can be told without asking DNS, whose answer may differ by the time of a connection. */
export function isPlainlyReserved(url: URL) {
  const host = bareHost(url);
  return ipaddr.isValid(host) ? isReserved(host) : /(^|\.)localhost\.?$/.test(host);
}

/** The addresses that a connection to the URL may use. One reserved address refuses them all. */
export async function findPublicAddresses(
  url: URL,
  resolve = askSystem,
): Promise<Result<LookupAddress[], string>> {
  const addresses = await resolve(bareHost(url)).catch(() => []);
  if (addresses.length === 0) return fail("DNS has no address for its host.");
  return addresses.some(({ address }) => isReserved(address)) ? fail(RESERVED) : succeed(addresses);
}
