import { z } from "zod";
import { deliveryStates } from "@/domain/delivery-state";
import { matchesType } from "@/domain/event-types";
import type { Prisma } from "@/server/database/generated/sqlite/client";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { listEventTypes } from "@/server/events/list-event-types";
import { periodBounds, periodFields } from "@/server/lists/period";
import type { Scope } from "@/server/scope";
import { storableText, sursaId } from "@/server/sursa-id";

export const deliveryFilter = z.object({
  /** Without one, the filter spans the organization. */
  endpointId: sursaId.optional(),
  state: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(deliveryStates, {
        error: ({ input }) => `“${String(input)}” is not a delivery state.`,
      }),
    )
    .optional(),
  type: storableText.optional(),
  code: z
    .string()
    .toLowerCase()
    .regex(/^([1-5](\d\d|xx)|none)$/, "A code is three digits (503), a class (5xx), or “none”.")
    .optional(),
  ...periodFields,
});

function byCode(code: string): Prisma.DeliveryWhereInput {
  if (code === "none") return { lastCode: null, attemptCount: { gt: 0 } };
  if (!code.endsWith("xx")) return { lastCode: Number(code) };
  const first = Number(code[0]) * 100;
  return { lastCode: { gte: first, lt: first + 100 } };
}

async function byType(scope: Scope, pattern: string): Promise<Prisma.DeliveryWhereInput> {
  if (!pattern.endsWith("*")) return { eventType: pattern };
  const known = await listEventTypes(scope);
  return { eventType: { in: known.filter((type) => matchesType(pattern, type)) } };
}

async function byOwner(scope: Scope, id?: string): Promise<Prisma.DeliveryWhereInput> {
  if (id === undefined) return { organizationId: scope.organization.id };
  const found = await findEndpoint(scope, id);
  return { endpointId: found.ok ? found.value.id : { in: [] } };
}

/** The filter as a condition, which never reaches beyond the scope's organization. */
export async function deliveryConditions(
  scope: Scope,
  { endpointId, state, type, code, ...period }: z.output<typeof deliveryFilter>,
): Promise<Prisma.DeliveryWhereInput> {
  return {
    ...(await byOwner(scope, endpointId)),
    state,
    createdAt: periodBounds(period, scope.now()),
    ...(code && byCode(code)),
    ...(type && (await byType(scope, type))),
  };
}
