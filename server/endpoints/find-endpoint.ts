import { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { sursaId } from "@/server/input/sursa-id";
import type { Scope } from "@/server/scope";

export const endpointInput = z.object({ endpointId: sursaId });
export type EndpointInput = z.output<typeof endpointInput>;

export const noSuchEndpoint = fail({ kind: "not-found", message: "There is no such endpoint." });

/** Another organization's endpoint is simply not found. */
export const endpointKey = ({ organization }: Scope, sursaId: string) => ({
  organizationId_sursaId: { organizationId: organization.id, sursaId },
});

export async function findEndpoint(scope: Scope, id: string): Promise<Result<Endpoint>> {
  const endpoint = await scope.db.endpoint.findUnique({ where: endpointKey(scope, id) });
  return endpoint ? succeed(endpoint) : noSuchEndpoint;
}

/** Turns a use case on an endpoint's row into one on its id, for an endpoint that still exists. */
export const onEndpoint =
  <Input extends EndpointInput, Value>(
    act: (scope: Scope, endpoint: Endpoint, input: Input) => Promise<Result<Value>>,
  ) =>
  async (scope: Scope, input: Input): Promise<Result<Value>> => {
    const found = await findEndpoint(scope, input.endpointId);
    if (!found.ok) return found;
    if (found.value.deletedAt !== null) {
      return fail({ kind: "refused", message: "This endpoint has been deleted at Sursa." });
    }
    return act(scope, found.value, input);
  };
