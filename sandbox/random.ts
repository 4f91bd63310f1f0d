import { createCipheriv, createHash } from "node:crypto";

export type Random = ReturnType<typeof seededRandom>;

/** Repeatable choices: ids, jitter and sample data. Secrets never come from here. */
export function seededRandom(seed: string) {
  const key = createHash("sha256").update(seed).digest();
  const stream = createCipheriv("aes-256-ctr", key, Buffer.alloc(16));
  const bytes = (count: number) => stream.update(Buffer.alloc(count));
  const fraction = () => bytes(4).readUInt32BE() / 2 ** 32;
  const between = (low: number, high: number) => low + Math.floor(fraction() * (high - low + 1));
  return {
    fraction,
    between,
    hex: (digits: number) => bytes(digits / 2).toString("hex"),
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
  };
}
