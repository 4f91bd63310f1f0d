import type { z } from "zod";
import type { Permission } from "@/domain/permissions";
import type { Result } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { guard } from "./guard";
import { parseInput } from "./parse-input";

export type UseCase<Schema extends z.ZodType, Value> = (
  scope: Scope,
  input: z.output<Schema>,
) => Promise<Result<Value>>;

export async function runParsed<Schema extends z.ZodType, Value>(
  scope: Scope,
  schema: Schema,
  run: UseCase<Schema, Value>,
  input: unknown,
): Promise<Result<Value>> {
  const parsed = parseInput(schema, input);
  return parsed.ok ? run(scope, parsed.value) : parsed;
}

/** Opens a use case to browsers: signed in, permitted and parsed, in that order. */
export const operation =
  <Schema extends z.ZodType, Value>(
    permission: Permission,
    schema: Schema,
    run: UseCase<Schema, Value>,
  ) =>
  async (org: string, input: unknown): Promise<Result<Value>> => {
    const scope = await guard(org, permission);
    return scope.ok ? runParsed(scope.value, schema, run, input) : scope;
  };
