#!/usr/bin/env node
import { Command } from "commander";
import { config } from "dotenv";
import { version } from "../package.json";
import { backupCommand, restoreCommand } from "./backup";
import { doctorCommand } from "./doctor";
import { receiverCommand } from "./receiver";
import { sandboxCommand } from "./sandbox";
import { startCommand } from "./start";
import { userCommand } from "./user";

const program = new Command("sursa-console")
  .description("A self-hosted admin dashboard for Sursa's webhooks")
  .version(version)
  .addCommand(startCommand, { isDefault: true })
  .addCommand(doctorCommand)
  .addCommand(userCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(sandboxCommand)
  .addCommand(receiverCommand);

try {
  const error: NodeJS.ErrnoException | undefined = config({ quiet: true }).error;
  if (error && error.code !== "ENOENT") throw new Error(`Cannot read .env: ${error.message}`);
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
