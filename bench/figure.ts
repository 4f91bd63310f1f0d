export type Figure = { name: string; value: number; unit: string };

export function percentile(samples: number[], fraction: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))] ?? NaN;
}

/** The median of several runs, each of which gives its own measure. */
export async function medianOf(runs: number, measure: () => Promise<number>) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measure());
  return percentile(samples, 0.5);
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
