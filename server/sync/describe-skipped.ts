/** `reasons` come from the client, and name fields but never values. */
export function describeSkipped(list: string, count: number, reasons: string[]) {
  const rows = count === 1 ? "1 row" : `${count.toLocaleString("en-US")} rows`;
  const why = [...new Set(reasons)].slice(0, 3).join("; ");
  return `${rows} of ${list} could not be read: ${why}`.replace(/\.?$/, ".");
}
