import type { SursaEvent } from "./event.ts";

export type EventStore = {
  /**
   * Stores the event unless its id is known, and says whether it was new. It must be atomic (a
   * unique key, not a read and then a write), return only once the event is durable, and throw
   * when it is not.
   */
  saveOnce(event: SursaEvent): boolean | Promise<boolean>;
};
