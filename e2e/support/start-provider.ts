import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const client = { client_id: "console", client_secret: "a client secret for tests" };

/** A real OpenID provider, which signs in `person` without asking, or refuses when that is null. */
export async function startProvider() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

  async function interact(oidc, request, response) {
    if (!provider.person) {
      return oidc.interactionFinished(request, response, { error: "access_denied" });
    }
    const accountId = provider.person.sub;
    const grant = new oidc.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return oidc.interactionFinished(request, response, result);
  }

  const provider = {
    variables: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
    },
    person: null,
    /** The query of each authorization request. */
    requests: [],
    /** Lets in the console at this origin alone. */
    register(origin) {
      const oidc = new Provider(issuer, {
        clients: [{ ...client, redirect_uris: [`${origin}/api/auth/callback/oidc`] }],
        jwks: { keys: [privateKey.export({ format: "jwk" })] },
        cookies: { keys: ["a cookie key for tests"] },
        claims: { email: ["email", "email_verified"] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_, accountId) => ({ accountId, claims: () => provider.person }),
      });
      const serve = oidc.callback();
      server.removeAllListeners("request").on("request", (request, response) => {
        const { pathname, searchParams } = new URL(request.url, issuer);
        if (pathname === "/auth") provider.requests.push(Object.fromEntries(searchParams));
        if (pathname.startsWith("/interaction/")) interact(oidc, request, response);
        else serve(request, response);
      });
    },
    close: () => server.close().closeAllConnections(),
  };
  return provider;
}
