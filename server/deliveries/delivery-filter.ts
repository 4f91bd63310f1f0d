import { z } from "zod";
import { isSuccess } from "@/domain/attempt";
import { deliveryStates } from "@/domain/delivery-state";
import { matchesType } from "@/domain/event-types";
import { sursaId } from "@/server/input/sursa-id";
import { filterWord } from "@/server/input/typed-text";
import { periodFields } from "@/server/lists/period";
import type { DeliveryKind } from "@/server/rollups/delivery-kind";

const isCode = (text: string) => /^([1-9](\d\d|xx)|none)$/.test(text);

export const deliveryFilter = z.object({
  /** Without one, the filter spans the organization. */
  endpointId: sursaId.optional(),
  state: filterWord
    .pipe(
      z.enum(deliveryStates, {
        error: ({ input }) => `“${String(input)}” is not a delivery state.`,
      }),
    )
    .optional(),
  type: filterWord.optional(),
  code: filterWord
    .refine(isCode, "A code is three digits (503), a class (5xx), or “none”.")
    .optional(),
  /** Deliveries with such an attempt. The period is then that of the attempt, as in a chart. */
  attempt: filterWord
    .refine(
      (text) => isCode(text) || ["any", "succeeded", "failed"].includes(text),
      "An attempt is “any”, “succeeded”, “failed”, a code (503, 5xx), or “none” for no answer.",
    )
    .optional(),
  ...periodFields,
});

export type DeliveryFilter = z.output<typeof deliveryFilter>;

export function matchesCode(pattern: string, code: number | null) {
  if (pattern === "any") return true;
  if (pattern === "succeeded" || pattern === "failed") {
    return isSuccess(code) === (pattern === "succeeded");
  }
  if (code === null) return pattern === "none";
  return pattern === String(code) || pattern === `${Math.floor(code / 100)}xx`;
}

export const matchesKind = ({ state, type, code }: DeliveryFilter, kind: DeliveryKind) =>
  (!state || state === kind.state) &&
  (!type || (kind.type !== null && matchesType(type, kind.type.toLowerCase()))) &&
  (!code || (kind.code !== "not attempted" && matchesCode(code, kind.code)));
