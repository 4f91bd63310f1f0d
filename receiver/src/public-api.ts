// The package's entry point. Code in this repository imports each file directly.
export { isOutdated, parseEvent, type SursaEvent } from "./event.ts";
export { importEvents } from "./import-events.ts";
export { createNodeHandler } from "./node-handler.ts";
export type { HandlerOptions } from "./receive.ts";
export { reconcile } from "./reconcile.ts";
export { toStandardSecret } from "./secret.ts";
export { signatureHeaders } from "./sign.ts";
export type { EventStore } from "./store.ts";
export { createVerifier, type Verdict } from "./verify.ts";
export { createWebHandler } from "./web-handler.ts";
