import { queryCodec } from "./query-codec";

/** The feed's filters and page, as its URL states them. `q` is words in the payload. */
export const eventQuery = queryCodec([
  "q",
  "type",
  "object",
  "from",
  "to",
  "tz",
  "before",
  "after",
]);
export type EventQuery = ReturnType<typeof eventQuery.read>;
