const filterKeys = ["endpointId", "state", "type", "code", "attempt", "from", "to", "tz"] as const;
const cursorKeys = ["before", "after"] as const;

/** A list of deliveries as its URL states it. The server says what is wrong with any value. */
export type DeliveryQuery = Partial<
  Record<(typeof filterKeys)[number] | (typeof cursorKeys)[number], string>
>;

export function readDeliveryQuery(search: Pick<URLSearchParams, "get">): DeliveryQuery {
  return Object.fromEntries(
    [...filterKeys, ...cursorKeys].flatMap((key) => {
      const value = search.get(key)?.trim();
      return value ? [[key, value]] : [];
    }),
  );
}

/** "?state=exhausted", or nothing. The same query always gives the same text. */
export function writeDeliveryQuery(query: DeliveryQuery) {
  const search = new URLSearchParams(
    readDeliveryQuery({ get: (key) => query[key as keyof DeliveryQuery] ?? null }),
  );
  return search.size > 0 ? `?${search}` : "";
}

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
