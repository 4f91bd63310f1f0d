import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import type { World } from "./world";

const backlogOf = ({ backlog }: EndpointSummary) => backlog?.count ?? 0;

/** The endpoint with the longest backlog, its blocker, and a healthy endpoint. */
export async function findSampleEndpoints(world: World) {
  const endpoints = await world.json<EndpointSummary[]>(`/api${paths.endpoints("default")}`);
  const backlogged = endpoints.reduce((a, b) => (backlogOf(b) > backlogOf(a) ? b : a));
  const healthy = endpoints.findLast(({ state }) => state === "healthy");
  if (!backlogged.head || !healthy)
    throw new Error("The scenario lacks a backlog or a healthy endpoint.");
  return { backlogged, blocker: backlogged.head, healthy };
}
