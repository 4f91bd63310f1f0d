import { Command } from "commander";

export const startCommand = new Command("start")
  .description("serve the console; without SURSA_ADMIN_KEY, on the sandbox's demo")
  .option("--dev", "serve a checkout's source, with hot reload")
  .allowExcessArguments()
  .action(async ({ dev = false }: { dev?: boolean }, command: Command) => {
    // As the default command, this one is handed any word that names no other.
    if (command.args[0]) throw new Error(`Unknown command "${command.args[0]}". Try --help.`);

    const { startConsole } = await import("./start/start-console");
    const running = await startConsole(process.env, dev ? "development" : "production");

    // The listeners stay, because under npm one Ctrl-C arrives twice.
    await new Promise((resolve) => {
      process.on("SIGINT", resolve).on("SIGTERM", resolve);
      console.log(running.greeting);
    });
    await running.stop();
    // Next leaves timers behind.
    process.exit(0);
  });
