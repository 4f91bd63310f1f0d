"use client";

import { QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { paths } from "@/domain/paths";
import { LoadError } from "./source";

function signInAgain(error: Error) {
  if (error instanceof LoadError && error.failure.kind === "signed-out") {
    location.assign(paths.login(location.pathname + location.search));
  }
}

export function QueryProvider({ children }: { children: ReactNode }) {
  const [client] = useState(
    () =>
      new QueryClient({
        queryCache: new QueryCache({ onError: signInAgain }),
        // Polling is the retry. The console may be on this very machine, so "offline" means nothing.
        defaultOptions: { queries: { retry: false, staleTime: 1000, networkMode: "always" } },
      }),
  );
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
