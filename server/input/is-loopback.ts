import { isIP } from "node:net";

/** Takes the `hostname` of a parsed URL. */
export function isLoopback(hostname: string): boolean {
  return (
    ["localhost", "[::1]"].includes(hostname) ||
    (isIP(hostname) === 4 && hostname.startsWith("127."))
  );
}
