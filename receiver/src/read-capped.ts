type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** All of a stream's bytes, or null as soon as they pass the limit. */
export async function readCapped(chunks: Chunks, limit: number): Promise<Uint8Array | null> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) return null;
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}
