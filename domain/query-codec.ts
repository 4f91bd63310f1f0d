/** Reads and writes the named parts of a URL's query. The server says what is wrong with a value. */
export function queryCodec<const Key extends string>(keys: readonly Key[]) {
  type Query = Partial<Record<Key, string>>;
  const given = (get: (key: Key) => string | null | undefined) =>
    keys.flatMap((key): [Key, string][] => {
      const value = get(key)?.trim();
      return value ? [[key, value]] : [];
    });
  return {
    read: (search: Pick<URLSearchParams, "get">) =>
      Object.fromEntries(given((key) => search.get(key))) as Query,
    /** "?type=card.*", or nothing. The same query always gives the same text. */
    write(query: Query) {
      const search = new URLSearchParams(given((key) => query[key]));
      return search.size > 0 ? `?${search}` : "";
    },
  };
}
