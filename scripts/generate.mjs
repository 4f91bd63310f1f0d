// Generates the Prisma client for each database from the one schema.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dialects, readSchema, schemaFor } from "./prisma-schema.mjs";
import { root } from "./run.mjs";

// Inside the project, since Prisma looks for its packages and tsconfig.json from the schema upwards.
const scratch = mkdtempSync(path.join(root, "node_modules/.prisma-schema-"));
try {
  for (const dialect of dialects) {
    const file = path.join(scratch, `${dialect}.prisma`);
    const output = JSON.stringify(path.join(root, "server/database/generated", dialect));
    const schema = schemaFor(dialect, readSchema());
    writeFileSync(
      file,
      schema.replace(/output\s*=\s*".*"/, () => `output = ${output}`),
    );
    execFileSync(
      process.execPath,
      [path.join(root, "node_modules/prisma/build/index.js"), "generate", "--schema", file],
      {
        cwd: root,
        stdio: "pipe",
        env: {
          ...process.env,
          // Generating never runs the schema engine, but downloads one unless this names a file.
          PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
          CHECKPOINT_DISABLE: "1",
        },
      },
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
