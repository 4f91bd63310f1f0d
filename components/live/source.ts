import { BUILD, BUILD_HEADER } from "@/domain/build";
import type { Failure } from "@/domain/result";

/** Where a GET handler gives a `Data`. The URL is also the key in the query cache. */
export type Source<Data> = { url: string; readonly data?: Data };

/** Handlers mirror the pages: the data of `/o/…` is at `/api/o/…`. */
export const source = <Data>(path: string): Source<Data> => ({ url: `/api${path}` });

export class LoadError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

const unreachable: Failure = { kind: "unknown", message: "The console is not answering." };

export const upgraded: Failure = {
  kind: "refused",
  message: "The console has been upgraded. Reload this page to go on.",
};

export async function load<Data>({ url }: Source<Data>, signal?: AbortSignal): Promise<Data> {
  const response = await fetch(url, { signal }).catch(() => null);
  // Another build's data may have a shape that this page's code would misread.
  if ((response?.headers.get(BUILD_HEADER) ?? BUILD) !== BUILD) throw new LoadError(upgraded);
  if (response?.ok) return response.json();
  throw new LoadError((await response?.json().catch(() => null)) ?? unreachable);
}
