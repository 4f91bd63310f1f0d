import type { Random } from "./random";
import type { Store } from "./store/open-store";

/** All that the rules depend on. History is made by running them with another `now`. */
export type World = { store: Store; now: () => number; random: Random; orgId: number };
