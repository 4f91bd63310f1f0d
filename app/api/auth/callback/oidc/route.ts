import { notFound } from "next/navigation";
import type { NextRequest } from "next/server";
import { handlers } from "@/web/auth";
import { consoleContext } from "@/web/console-context";
import { callbackUrl } from "@/web/oidc-provider";

/** Where the provider sends people back: the only one of next-auth's routes that is served. */
export function GET({ url, headers }: Request) {
  const { oidc, publicUrl } = consoleContext().settings;
  if (!oidc) notFound();
  // Next gives every request the host `localhost`, and the provider checks the address that we
  // name. A plain Request, because a NextRequest would rewrite 127.0.0.1 in the same way.
  const rebased = new Request(callbackUrl(publicUrl) + new URL(url).search, { headers });
  return handlers.GET(rebased as NextRequest);
}
