/** The types and patterns that a row holds as JSON. Null when Sursa does not give them. */
export const subscriptionsOf = ({ eventTypes }: { eventTypes: string | null }) =>
  eventTypes === null ? null : (JSON.parse(eventTypes) as string[]);
