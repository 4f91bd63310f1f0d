import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { compareSizes } from "../compare-sizes";

/** Whole pages, as the server renders them. */
export const run = () =>
  compareSizes(async (world) => {
    const endpoints = await world.json<EndpointSummary[]>(`/api${paths.endpoints("default")}`);
    const backlogOf = ({ backlog }: EndpointSummary) => backlog?.count ?? 0;
    const worst = endpoints.reduce((a, b) => (backlogOf(b) > backlogOf(a) ? b : a));
    const healthy = endpoints.findLast(({ state }) => state === "healthy");
    if (!worst.head || !healthy)
      throw new Error("The scenario lacks a backlog or a healthy endpoint.");
    return {
      "Endpoint list": paths.endpoints("default"),
      "A healthy endpoint": paths.endpoint("default", healthy.id),
      "The endpoint with the longest backlog": paths.endpoint("default", worst.id),
      "Its blocker": paths.delivery("default", worst.head),
    };
  });
