import { Command } from "commander";
import { wholeNumber } from "./whole-number";

export const receiverCommand = new Command("receiver")
  .description("receive Sursa's webhooks into SQLite, and print each new event as a line of JSON")
  .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535), 4000)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .option("--data-dir <folder>", "where receiver.db is kept", "./data/receiver")
  .option("--type <pattern>", "take only this type from the feed, such as 'card.*'")
  .addHelpText(
    "after",
    `
Environment:
  SURSA_WEBHOOK_SECRET  the endpoint's secret; several, space-separated, in a rotation
  SURSA_ADMIN_KEY       if set, missed events are read from the feed now and every hour
  SURSA_API_URL         Sursa's address, or the sandbox's`,
  )
  .action(async (options) => {
    const { serveReceiver } = await import("./receiver/serve-receiver");
    await serveReceiver(options, process.env);
  });

receiverCommand
  .command("import")
  .description("store the events of an NDJSON export, and print the new ones")
  .argument("<file>", "the console's export, or - for standard input")
  .configureHelp({ showGlobalOptions: true })
  .action(async (file: string) => {
    const { importFile } = await import("./receiver/import-file");
    await importFile(file, receiverCommand.opts().dataDir);
  });
