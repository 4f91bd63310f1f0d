import NextAuth, { AuthError } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { localPath } from "@/domain/paths";
import { SECOND } from "@/domain/time";
import { SESSION_MAX_AGE } from "@/server/accounts/session";
import { signInWithProvider } from "@/server/accounts/sign-in-with-provider";
import { consoleContext } from "./console-context";
import { oidcProvider } from "./oidc-provider";
import { privateCookie } from "./private-cookie";
import { currentVisitor, markBrowser } from "./visitor";

// next-auth's cookie holds only the token of a session row, as its subject, and the guard looks
// that row up on each request.
export const { auth, handlers, signIn, signOut } = NextAuth(() => {
  const context = consoleContext();
  const { consoleSecret, publicUrl, oidc } = context.settings;
  const sessionToken = privateCookie("session");
  return {
    secret: consoleSecret,
    trustHost: true,
    useSecureCookies: sessionToken.options.secure,
    cookies: {
      sessionToken,
      callbackUrl: privateCookie("next"),
      state: privateCookie("state"),
      nonce: privateCookie("nonce"),
      pkceCodeVerifier: privateCookie("pkce"),
    },
    session: { strategy: "jwt", maxAge: SESSION_MAX_AGE / SECOND },
    pages: { signIn: "/login", error: "/login" },
    providers: [
      // No route leads here. Actions check the password, as they must tell its refusals apart.
      Credentials({
        credentials: { token: {} },
        authorize: ({ token }) => ({ id: String(token) }),
      }),
      ...(oidc ? [oidcProvider(oidc, publicUrl)] : []),
    ],
    callbacks: {
      async signIn({ account, profile, user }) {
        if (account?.type === "credentials") return true;
        if (!oidc || !profile?.sub) return false;
        const { sub: subject, email, email_verified: emailVerified } = profile;
        const claims = { issuer: new URL(oidc.issuer).href, subject, email, emailVerified };
        const session = await signInWithProvider(context, claims, await currentVisitor());
        if (!session.ok) return `/login?error=${session.failure}`;
        // With no adapter, this same object goes on to become the cookie.
        user.id = session.value;
        return true;
      },
      jwt: ({ token }) => ({ sub: token.sub }),
      session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }),
      // The cookie of an unfinished sign-in brings back what this returned before.
      redirect: ({ url }) =>
        publicUrl + localPath(url.startsWith(`${publicUrl}/`) ? url.slice(publicUrl.length) : url),
    },
    logger: {
      error(err) {
        const isStaleCookie = err instanceof AuthError && err.type === "JWTSessionError";
        const cause = err instanceof AuthError ? err.cause?.err : undefined;
        context.log[isStaleCookie ? "debug" : "warn"]({ err: cause ?? err }, "Sign-in failed");
      },
    },
  };
});

/** Hands the browser a session that a password has earned. */
export async function keepSession(token: string, email: string) {
  await signIn("credentials", { token, redirect: false, redirectTo: "/" });
  await markBrowser(email);
}
