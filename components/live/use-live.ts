import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  useSuspenseQuery,
} from "@tanstack/react-query";
import { load, type Source } from "./source";

/** Polls read the console's own database, so they cost Sursa nothing. */
const paces = { live: 2000, eager: 600, once: false } as const;

type Pace = keyof typeof paces;
type Options<Data> = { pace?: Pace | ((data: Data | undefined) => Pace); keepPrevious?: boolean };

const queryOf = <Data>(source: Source<Data>) => ({
  queryKey: [source.url],
  queryFn: ({ signal }: { signal: AbortSignal }) => load(source, signal),
});

/** Data that the page preloaded. When a poll fails, the last good data stays. */
export const usePreloaded = <Data>(source: Source<Data>) =>
  useSuspenseQuery({ ...queryOf(source), refetchInterval: paces.live }).data;

/** Data that may still have to be fetched. A null source asks for nothing. */
export const useLive = <Data>(
  source: Source<Data> | null,
  { pace = "live", keepPrevious }: Options<Data> = {},
) =>
  useQuery({
    ...queryOf(source ?? { url: "" }),
    enabled: source !== null,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: ({ state }) => {
      const chosen = typeof pace === "string" ? pace : pace(state.data);
      return chosen === "once" && state.error ? 5 * paces.live : paces[chosen];
    },
  });

/** Loads ahead of a click. A failure is left for the click to show. */
export function usePrefetch() {
  const client = useQueryClient();
  return <Data>(source: Source<Data>) => void client.query(queryOf(source)).catch(() => {});
}
