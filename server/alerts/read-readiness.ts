import type { GoLiveStep, Readiness } from "@/domain/alerts/readiness";
import { isActive } from "@/server/organizations/list-active-organizations";
import type { Scope } from "@/server/scope";
import { listChannels } from "./channels/list-channels";
import { listHushes } from "./hush-incidents";

export async function readReadiness(scope: Scope): Promise<Readiness> {
  const { db, settings } = scope;
  const [channels, hushes, realOrganizations] = await Promise.all([
    listChannels(scope),
    listHushes(scope),
    db.organization.count({ where: { kind: "sursa", ...isActive } }),
  ]);
  const steps: [GoLiveStep, boolean][] = [
    ["real-key", realOrganizations > 0],
    ["tested-channel", channels.some(({ testedAt }) => testedAt !== null)],
    ["public-url", settings.publicUrl !== new URL(`http://localhost:${settings.port}`).origin],
  ];
  return {
    openSteps: steps.flatMap(([step, isDone]) => (isDone ? [] : step)),
    failingChannels: channels.filter(({ failing }) => failing),
    hushes,
  };
}
