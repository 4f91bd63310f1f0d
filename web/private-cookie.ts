import { consoleContext } from "./console-context";

/** Under https, the prefix keeps a neighbouring subdomain from planting a cookie of its own. */
export function privateCookie(purpose: string) {
  const secure = consoleContext().settings.publicUrl.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}sursa-console.${purpose}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure } as const,
  };
}
