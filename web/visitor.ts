import { headers } from "next/headers";
import type { Visitor } from "@/server/accounts/session";

export async function currentVisitor(): Promise<Visitor> {
  const request = await headers();
  return {
    // Our own server sets this header from the socket, whatever the request claimed.
    address: request.get("x-sursa-console-peer") ?? "",
    userAgent: request.get("user-agent")?.slice(0, 300) ?? "",
  };
}
