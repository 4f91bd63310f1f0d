import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { formatCount } from "@/domain/count";
import { SECOND } from "@/domain/time";
import { cli } from "@/e2e/support/run-console";
import { createDatabase } from "@/server/testing/create-database";
import { timed, type Figure } from "../figure";
import { openWorld, sizes } from "../world";

export async function run() {
  const figures: Figure[] = [];
  for (const deliveries of [sizes.small, sizes.large]) {
    const { app, close } = await openWorld({ deliveries });
    const folder = mkdtempSync(path.join(tmpdir(), "sursa-console-bench-"));
    const empty = await createDatabase();
    const time = async (name: string, work: () => Promise<unknown>) => {
      const value = (await timed(work)) / SECOND;
      figures.push({
        name: `\`${name}\` at ${formatCount(deliveries)} deliveries`,
        value,
        unit: "s",
      });
    };
    const command = (name: string, args: string[], variables = {}) =>
      time(name, () =>
        promisify(execFile)(process.execPath, [cli, name, ...args], {
          cwd: folder,
          env: { ...app.env, ...variables },
        }),
      );
    try {
      await command("doctor", []);
      await command("backup", ["copy.gz"]);
      await command("restore", ["copy.gz"], { DATA_DIR: "restored", ...empty?.variables });
      await app.stop();
      await time("start", app.start);
    } finally {
      await close();
      await empty?.drop();
      rmSync(folder, { recursive: true });
    }
  }
  return figures;
}
