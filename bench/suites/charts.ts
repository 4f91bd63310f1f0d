import { chartRanges } from "@/domain/charts";
import { paths } from "@/domain/paths";
import { compareSizes } from "../compare-sizes";
import { findSampleEndpoints } from "../sample-endpoints";

const api = `/api${paths.overview("default")}`;

/** One request gives all four charts of a range. */
export const run = () =>
  compareSizes(async (world) => {
    const { backlogged, healthy } = await findSampleEndpoints(world);
    const charts = Object.keys(chartRanges).flatMap((range) => [
      [`All endpoints, ${range}`, `${api}/charts?range=${range}`],
      [`Backlogged, ${range}`, `${api}/charts?range=${range}&endpointId=${backlogged.id}`],
      [`Healthy, ${range}`, `${api}/charts?range=${range}&endpointId=${healthy.id}`],
    ]);
    return {
      ...Object.fromEntries(charts),
      "All sparklines": `${api}/sparklines`,
      "Today's volume": `${api}/volume`,
    };
  });
