import { paths } from "@/domain/paths";
import { compareSizes } from "../compare-sizes";
import { findSampleEndpoints } from "../sample-endpoints";

/** Whole pages, as the server renders them. */
export const run = () =>
  compareSizes(async (world) => {
    const { backlogged, blocker, healthy } = await findSampleEndpoints(world);
    return {
      "Endpoint list": paths.endpoints("default"),
      "A healthy endpoint": paths.endpoint("default", healthy.id),
      "The endpoint with the longest backlog": paths.endpoint("default", backlogged.id),
      "Its blocker": paths.delivery("default", blocker),
    };
  });
