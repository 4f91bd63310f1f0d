import type { z } from "zod";
import type { Permission } from "@/domain/permissions";
import { fail, type Result } from "@/domain/result";
import { consoleContext } from "./console-context";
import { operation, type UseCase } from "./operation";

/** A server action. Production hides what is thrown, so every failure comes back as a value. */
export function action<Schema extends z.ZodType, Value>(
  permission: Permission,
  schema: Schema,
  run: UseCase<Schema, Value>,
) {
  const perform = operation(permission, schema, run);
  return async (org: string, input: z.input<Schema>): Promise<Result<Value>> => {
    try {
      return await perform(org, input);
    } catch (err) {
      consoleContext().log.error({ err }, "An action failed");
      return fail({
        kind: "unknown",
        message: "The console failed while doing this. Its log has the cause.",
      });
    }
  };
}
