import { Command } from "commander";
import { counted } from "@/domain/count";

const secretNote = `CONSOLE_SECRET is not in the backup. Keep it apart: it is in your environment, or in the file
console-secret in DATA_DIR. Without it users and history still open, but everyone signs in again,
and stored keys are asked for again.`;

const fileNow = () =>
  `sursa-console-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.backup.gz`;

export const backupCommand = new Command("backup")
  .description("copy the database to a file, also while the console runs")
  .argument("[file]", "a file that does not exist yet (default: named by the time, in this folder)")
  .action(async (file: string = fileNow()) => {
    const { parseSettings } = await import("@/server/settings/parse-settings");
    const { writeBackup } = await import("@/server/backup/write-backup");
    const rows = await writeBackup(parseSettings(process.env).databaseUrl, file);
    console.log(`Wrote ${counted(rows, "row")} to ${file}.\n${secretNote}`);
  });

export const restoreCommand = new Command("restore")
  .description("load a backup into an empty SQLite or PostgreSQL database")
  .argument("<file>", "made by the backup command, from either database")
  .action(async (file: string) => {
    const { loadSettings } = await import("@/server/settings/load-settings");
    const { restoreBackup } = await import("@/server/backup/restore-backup");
    const rows = await restoreBackup(file, loadSettings(process.env).databaseUrl);
    console.log(
      `Restored ${counted(rows, "row")}. Start the console with the CONSOLE_SECRET that it had before.`,
    );
  });
