import type { DeliveryState } from "@/domain/delivery-state";
import type { Delivery } from "@/server/database/generated/sqlite/client";

/** All that the filters on state, type and code can tell of a delivery. Few kinds ever occur. */
export type DeliveryKind = {
  state: DeliveryState;
  type: string | null;
  /** Of the last attempt, which is null if it got no answer. */
  code: number | null | "not attempted";
};

export const kindOf = ({ state, eventType, attemptCount, lastCode }: Delivery): DeliveryKind => ({
  state,
  type: eventType,
  code: attemptCount === 0 ? "not attempted" : lastCode,
});

export const kindName = ({ state, type, code }: DeliveryKind) =>
  JSON.stringify([state, type, code]);

export function kindNamed(name: string): DeliveryKind {
  const [state, type, code] = JSON.parse(name);
  return { state, type, code };
}
