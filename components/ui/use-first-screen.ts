import { useDeferredValue } from "react";

/**
 * How many rows of a list to render: `rows` at first, and all of them once the page is up. The
 * first paint and hydration then pay only for what fits on a screen.
 */
export const useFirstScreen = (rows: number) => useDeferredValue(Infinity, rows);
