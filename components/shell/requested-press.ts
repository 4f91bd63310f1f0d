import { usePathname } from "next/navigation";
import { useEffect, useEffectEvent } from "react";

// The palette does an action by going to its page and pressing its button there, so that the
// action has one permission check, one dialog and one report of its outcome.

/** A request that found no button in this time is dropped, so that none is pressed by surprise. */
const PATIENCE_MS = 5000;

const requests = new EventTarget();
let request: { path: string; name: string; at: number } | null = null;

export function requestPress(path: string, name: string) {
  request = { path, name, at: Date.now() };
  requests.dispatchEvent(new Event("press"));
}

/** Calls `press` when the button of this name on this page is asked for. The first one takes it. */
export function useRequestedPress(name: unknown, press: () => void) {
  const path = usePathname();
  const take = useEffectEvent(() => {
    if (request?.path !== path || request.name !== name) return;
    const isFresh = Date.now() - request.at < PATIENCE_MS;
    request = null;
    if (isFresh) press();
  });
  useEffect(() => {
    take();
    requests.addEventListener("press", take);
    return () => requests.removeEventListener("press", take);
  }, [path]);
}
