import { usePathname, useSearchParams } from "next/navigation";

type Codec<Query> = {
  read: (search: URLSearchParams) => Query;
  write: (query: Query) => string;
};

/** A list's filters and page, kept in the URL. Next follows the History API with no new render. */
export function useQueryAddress<Query extends { after?: string }>({ read, write }: Codec<Query>) {
  const path = usePathname();
  const query = read(useSearchParams());
  const go = (search: string) => history.pushState(null, "", path + search);

  /** A change of filter starts again from the first page. */
  function change(part: Query) {
    // Leaving a field and clicking elsewhere are two changes with no render in between.
    const current = read(new URLSearchParams(location.search));
    go(write({ ...current, before: undefined, after: undefined, ...part }));
  }
  function turnPage(cursor: Query) {
    change(cursor);
    scrollTo(0, 0);
  }
  return { query, change, turnPage, clear: () => go("") };
}
