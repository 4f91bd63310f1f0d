import { z } from "zod";
import { BUILD, BUILD_HEADER } from "@/domain/build";
import type { Permission } from "@/domain/permissions";
import { type Failure, type Result, succeed } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { operation, type UseCase } from "./operation";

const statuses: Record<Failure["kind"], number> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  refused: 502,
  unknown: 502,
};

const headers = { "Cache-Control": "no-store", [BUILD_HEADER]: BUILD };

const failureResponse = (failure: Failure) =>
  Response.json(failure, { status: statuses[failure.kind], headers });

/** Gives an operation the route's parameters and the query as its input, and answers its failures. */
export const onGet =
  <Value>(
    perform: (org: string, input: unknown) => Promise<Result<Value>>,
    respond: (value: Value) => Response,
  ) =>
  async (request: Request, route: { params: Promise<{ org: string }> }) => {
    const params = await route.params;
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const result = await perform(params.org, { ...query, ...params });
    return result.ok ? respond(result.value) : failureResponse(result.failure);
  };

/** A GET handler that answers in JSON. */
export function handler<Schema extends z.ZodType, Value>(
  permission: Permission,
  schema: Schema,
  read: UseCase<Schema, Value>,
) {
  return onGet(operation(permission, schema, read), (value) => Response.json(value, { headers }));
}

/** The same for a read that takes no input and cannot fail. */
export const plainHandler = <Value>(
  permission: Permission,
  read: (scope: Scope) => Promise<Value>,
) => handler(permission, z.unknown(), async (scope) => succeed(await read(scope)));
