/** The types that Sursa's guide names. There are more, which the feed reveals. */
export const documentedEventTypes = [
  "card.archived",
  "card.published",
  "card.updated",
  "card.verified",
];

/** A pattern is a type, `*`, or a prefix and `*`, such as `card.*`. */
export const matchesType = (pattern: string, type: string) =>
  pattern.endsWith("*") ? type.startsWith(pattern.slice(0, -1)) : pattern === type;

export const isSubscribed = (patterns: string[], type: string) =>
  patterns.some((pattern) => matchesType(pattern, type));

/** Types as people type or paste them: by commas, spaces or lines, perhaps from a JSON list. */
export const splitEventTypes = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s,;"'“”[\]]+/)
    .filter(Boolean);

export const isTypeOrPattern = (text: string) => /^(\*|[\w-]+([.:/][\w-]+)*(\.\*)?)$/.test(text);
