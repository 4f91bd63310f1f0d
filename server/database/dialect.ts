type Dialect = "sqlite" | "postgresql";

export function dialectOf(databaseUrl: string): Dialect {
  return databaseUrl.startsWith("file:") ? "sqlite" : "postgresql";
}

export function sqlitePath(databaseUrl: string): string {
  return databaseUrl.slice("file:".length);
}
