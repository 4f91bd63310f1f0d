import { Prisma } from "@/server/database/generated/sqlite/client";

/** Every row of every model, as Prisma reads it, in an order that does not depend on the database. */
export async function readAllRows(db) {
  const tables = {};
  for (const model of Object.values(Prisma.ModelName)) {
    const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}
