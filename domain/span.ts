/** From one time up to, but not including, another. */
export type Span = { since: number; until: number };

export const overlaps = (a: Span, b: Span) => a.since < b.until && b.since < a.until;

export const contains = (outer: Span, inner: Span) =>
  outer.since <= inner.since && inner.until <= outer.until;

/** The same times as spans that do not touch, oldest first. */
export function mergeSpans(spans: Span[]) {
  const merged: Span[] = [];
  for (const { since, until } of spans.toSorted((a, b) => a.since - b.since)) {
    const last = merged.at(-1);
    if (last && since <= last.until) last.until = Math.max(last.until, until);
    else if (since < until) merged.push({ since, until });
  }
  return merged;
}

/** The parts of `whole` that none of `covered` holds. */
export function uncovered(whole: Span, covered: Span[]) {
  const holes: Span[] = [];
  let { since } = whole;
  for (const span of mergeSpans(covered.filter((span) => overlaps(span, whole)))) {
    if (since < span.since) holes.push({ since, until: span.since });
    since = span.until;
  }
  return since < whole.until ? [...holes, { since, until: whole.until }] : holes;
}
