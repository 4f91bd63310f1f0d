import { queryCodec } from "./query-codec";

const filterKeys = ["endpointId", "state", "type", "code", "attempt", "from", "to", "tz"] as const;

export const { read: readDeliveryQuery, write: writeDeliveryQuery } = queryCodec([
  ...filterKeys,
  "before",
  "after",
]);

/** A list of deliveries as its URL states it. */
export type DeliveryQuery = ReturnType<typeof readDeliveryQuery>;

/** The filters alone, without the page. */
export const filtersOf = (query: DeliveryQuery): DeliveryQuery => ({
  ...query,
  before: undefined,
  after: undefined,
});

/** Across endpoints the query names the open delivery, as its path does on an endpoint's page. */
export function readOpenDelivery(search: Pick<URLSearchParams, "get">) {
  const [id, endpointId] = [search.get("delivery")?.trim(), search.get("of")?.trim()];
  return id && endpointId ? { endpointId, id } : null;
}

export const isFiltered = (query: DeliveryQuery) =>
  filterKeys.some((key) => key !== "tz" && query[key]);
