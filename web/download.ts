import { z } from "zod";
import type { Permission } from "@/domain/permissions";
import { succeed } from "@/domain/result";
import type { Export } from "@/server/exports/export";
import { formats } from "@/server/exports/formats";
import { streamExport } from "@/server/exports/stream-export";
import { onGet } from "./handler";
import { operation, runParsed, type UseCase } from "./operation";

const formatInput = z.looseObject({
  format: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["csv", "ndjson"], "The format is csv or ndjson."))
    .default("csv"),
});

/** A GET handler that streams a list as a file, in the query's `format`, and audits that it did. */
export function download<Schema extends z.ZodType, Row>(
  permission: Permission,
  schema: Schema,
  prepare: UseCase<Schema, Export<Row>>,
) {
  const perform = operation(permission, formatInput, async (scope, { format, ...input }) => {
    const list = await runParsed(scope, schema, prepare, input);
    if (!list.ok) return list;
    const day = new Date(scope.now()).toISOString().slice(0, 10);
    const file = [scope.organization.slug, list.value.name, day].join("-").replace(/[^\w-]/g, "-");
    const headers = {
      "Content-Type": formats[format].contentType,
      "Content-Disposition": `attachment; filename="${file}.${format}"`,
      "Cache-Control": "no-store",
    };
    return succeed(new Response(await streamExport(scope, list.value, format), { headers }));
  });
  return onGet(perform, (response) => response);
}
