import { counted } from "@/domain/count";

/** `reasons` come from the client, and name fields but never values. */
export function describeSkipped(list: string, count: number, reasons: string[]) {
  const why = [...new Set(reasons)].slice(0, 3).join("; ");
  return `${counted(count, "row")} of ${list} could not be read: ${why}`.replace(/\.?$/, ".");
}
