import { dehydrate, HydrationBoundary, QueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Source } from "./source";

export const entry = <Data,>({ url }: Source<Data>, data: NoInfer<Data>) => ({ url, data });

type Props = { entries: ({ url: string; data: unknown } | null)[]; children: ReactNode };

/** Hands what a page loaded on the server to the queries that keep it live. */
export function Preload({ entries, children }: Props) {
  const client = new QueryClient();
  for (const loaded of entries) if (loaded) client.setQueryData([loaded.url], loaded.data);
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
