import { cookies, headers } from "next/headers";
import { DAY, SECOND } from "@/domain/time";
import { clientAddress } from "@/server/accounts/client-address";
import { browserMark } from "@/server/accounts/throttle";
import type { Visitor } from "@/server/accounts/visitor";
import { consoleContext } from "./console-context";
import { privateCookie } from "./private-cookie";

export async function currentVisitor(): Promise<Visitor> {
  const request = await headers();
  return {
    address: clientAddress(
      // Our own server sets this header from the socket, whatever the request claimed.
      request.get("x-sursa-console-peer") ?? "",
      request.get("x-forwarded-for") ?? "",
      consoleContext().settings.trustedProxies,
    ),
    userAgent: request.get("user-agent")?.slice(0, 300) ?? "",
    mark: (await cookies()).get(privateCookie("browser").name)?.value,
  };
}

/** From now on, strangers' wrong passwords cannot keep this browser out of the account. */
export async function markBrowser(email: string) {
  const { name, options } = privateCookie("browser");
  const maxAge = (365 * DAY) / SECOND;
  (await cookies()).set(name, browserMark(consoleContext(), email), { ...options, maxAge });
}
