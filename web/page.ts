import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { paths } from "@/domain/paths";
import type { Permission } from "@/domain/permissions";
import type { Result } from "@/domain/result";
import { isZone, ZONE_COOKIE, type Clock } from "@/domain/time";
import { consoleContext } from "./console-context";
import { guard } from "./guard";

export type Search = Record<string, string | string[] | undefined>;
export type PageProps<Params = unknown> = {
  params: Promise<{ org: string } & Params>;
  searchParams: Promise<Search>;
};

export async function redirectToLogin(): Promise<never> {
  redirect(paths.login((await headers()).get("x-sursa-console-path") ?? "/"));
}

/** The value, or the not-found page. */
export const found = <T>(result: Result<T>) => (result.ok ? result.value : notFound());

/** A layout is no boundary, so each page calls this for itself. */
export async function guardPage(params: Promise<{ org: string }>, permission: Permission) {
  const scope = await guard((await params).org, permission);
  if (!scope.ok && scope.failure.kind === "signed-out") return redirectToLogin();
  return found(scope);
}

/** Next hands a page its parameters still encoded. */
export const decodeParams = (params: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, decodeURIComponent(value)]),
  );

export const searchReader = (search: Search) => ({
  get: (key: string) => [search[key]].flat()[0] ?? null,
});

export async function readerClock(): Promise<Clock> {
  const zone = (await cookies()).get(ZONE_COOKIE)?.value;
  return { now: consoleContext().now(), zone: zone && isZone(zone) ? zone : "UTC" };
}
