import path from "node:path";

/** The checkout or the installed package. This file and its bundle in dist/ both lie one level in. */
export const packageRoot = path.join(import.meta.dirname, "..");
