import type { DeliveryPage } from "@/domain/delivery";
import { writeDeliveryQuery, type DeliveryQuery } from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";
import { DAY } from "@/domain/time";
import { compareSizes } from "../compare-sizes";
import { findSampleEndpoints } from "../sample-endpoints";

const listOf = (query: DeliveryQuery) =>
  `/api${paths.deliveries("default")}${writeDeliveryQuery(query)}`;
const daysAgo = (days: number) => Date.now() - days * DAY;
const iso = (at: number) => new Date(at).toISOString();

/** Each list, across all endpoints, at the endpoint with the longest backlog, and at a healthy one. */
export const run = () =>
  compareSizes(async (world) => {
    const { backlogged, healthy } = await findSampleEndpoints(world);
    const owners = { "All endpoints": undefined, Backlogged: backlogged.id, Healthy: healthy.id };
    const addresses: Record<string, string> = {};
    for (const [owner, endpointId] of Object.entries(owners)) {
      const { rows } = await world.json<DeliveryPage>(listOf({ endpointId }));
      const { state, eventType: type } = rows[0] ?? {};
      if (!state || !type) throw new Error(`${owner}: there is no delivery to filter by.`);
      const before = `${daysAgo(10)}_1`;
      const period = { from: iso(daysAgo(28)), to: iso(daysAgo(1)) };
      const queries = {
        "no filter": {},
        "a common state": { state },
        "a rare state": { state: "exhausted" },
        "a type": { type },
        "a type pattern": { type: "card.*" },
        "a common code": { code: "204" },
        "a rare code": { code: "410" },
        "a code class": { code: "5xx" },
        "a period": period,
        "state and type": { state, type },
        "pattern and code class": { type: "card.*", code: "2xx" },
        "two common values that never meet": { state: "waiting", code: "2xx" },
        "a deep page": { before },
        "a deep page of a pattern": { type: "card.*", before },
        "a bar of successful attempts": { attempt: "succeeded", ...period },
        "a bar of failed attempts": { attempt: "failed", ...period },
        "a bar, narrowed to a rare state": { attempt: "any", state: "exhausted", ...period },
      };
      for (const [name, query] of Object.entries(queries)) {
        addresses[`${owner}, ${name}`] = listOf({ endpointId, ...query });
      }
    }
    return addresses;
  });
