import { notFound, redirect } from "next/navigation";
import { localPath } from "@/domain/paths";
import { signIn } from "@/web/auth";
import { consoleContext } from "@/web/console-context";

/** Starts single sign-on. A link leads here, since the CSP lets no form end at another site. */
export async function GET(request: Request) {
  const { oidc } = consoleContext().settings;
  if (!oidc) notFound();
  const redirectTo = localPath(new URL(request.url).searchParams.get("next"));
  const target: string | null = await signIn("oidc", { redirect: false, redirectTo }).catch(
    () => null,
  );
  // next-auth logs a failure, and then either throws or points at its error page.
  const isProvider = target !== null && new URL(target).searchParams.has("client_id");
  redirect(isProvider ? target : "/login?error=unreachable");
}
