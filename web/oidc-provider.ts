import { customFetch } from "next-auth";
import type { OIDCConfig } from "next-auth/providers";
import { SECOND } from "@/domain/time";
import type { Settings } from "@/server/settings/settings";

export const callbackUrl = (publicUrl: string) => `${publicUrl}/api/auth/callback/oidc`;

export const oidcProvider = (
  client: NonNullable<Settings["oidc"]>,
  publicUrl: string,
): OIDCConfig<{ sub: string }> => ({
  id: "oidc",
  name: "Single sign-on",
  type: "oidc",
  ...client,
  checks: ["pkce", "state", "nonce"],
  // Left alone, next-auth would build the way back from the request's Host header.
  authorization: { params: { scope: "openid email", redirect_uri: callbackUrl(publicUrl) } },
  // The ID token is still checked. The claims come from UserInfo, where the standard puts them.
  idToken: false,
  profile: ({ sub }) => ({ id: sub }),
  [customFetch]: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(10 * SECOND) }),
});
