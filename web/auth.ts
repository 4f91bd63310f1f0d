import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { SECOND } from "@/domain/time";
import { SESSION_MAX_AGE } from "@/server/accounts/session";
import { signInWithPassword } from "@/server/accounts/sign-in-with-password";
import { consoleContext } from "./console-context";
import { currentVisitor } from "./visitor";

// Credentials force next-auth's sessions to be tokens. Ours holds only the id of a session row, as
// its subject, and the guard looks that row up on each request.
export const { auth, signIn, signOut } = NextAuth(() => {
  const context = consoleContext();
  const { consoleSecret, publicUrl } = context.settings;
  return {
    secret: consoleSecret,
    trustHost: true,
    useSecureCookies: publicUrl.startsWith("https:"),
    session: { strategy: "jwt", maxAge: SESSION_MAX_AGE / SECOND },
    pages: { signIn: "/login", error: "/login" },
    providers: [
      Credentials({
        async authorize(input) {
          const id = await signInWithPassword(context, input, await currentVisitor());
          return id === null ? null : { id };
        },
      }),
    ],
    callbacks: {
      session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }),
    },
    // A wrong password or a stale cookie is an everyday thing, and the audit log has the first.
    logger: { error: (err) => context.log.debug({ err }, "Sign-in failed") },
  };
});
