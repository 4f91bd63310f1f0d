import { Command, Option } from "commander";
import type { SandboxOptions } from "@/sandbox/start-sandbox";
import { wholeNumber } from "./whole-number";

type Flags = Omit<SandboxOptions, "trickleMs"> & { trickleSeconds?: number };

const anyWholeNumber = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const sandboxCommand = new Command("sandbox")
  .description("run a local Sursa, with its API and delivery engine, on 127.0.0.1")
  .option("--port <number>", "0 takes a free one", wholeNumber(0, 65_535), 4010)
  .option("--data-dir <folder>", "where it keeps its state (default: in memory)")
  .addOption(
    new Option("--key <key>", "the admin key that it accepts")
      .env("SURSA_SANDBOX_KEY")
      .makeOptionMandatory(),
  )
  .addOption(
    new Option("--scenario <name>", "what a new store starts with")
      .choices(["empty", "demo", "large"])
      .default("empty"),
  )
  .option("--allow <host:port...>", "exempt these from the address rule")
  .option("--org-id <number>", "the org_id of its events (default: 1)", anyWholeNumber)
  .option("--seed <number>", "make ids, jitter and sample data repeatable", anyWholeNumber)
  .option("--endpoints <count>", "size of large (default: 200)", wholeNumber(5, 2000))
  .option("--deliveries <count>", "size of large (default: 1000000)", wholeNumber(100, 10_000_000))
  .option(
    "--trickle-seconds <seconds>",
    "time between live events, 0 for none (default: 30 in demo, else 0)",
    wholeNumber(0, 86_400),
  )
  .action(async ({ trickleSeconds, ...options }: Flags, command: Command) => {
    // Every change is in the store by the time it is answered, so there is nothing to wind down.
    const exit = () => process.exit(0);
    process.once("disconnect", exit);
    // The parent may have gone before there was a listener.
    if (process.send && !process.connected) exit();

    const { startSandbox } = await import("@/sandbox/start-sandbox");
    const trickleMs = trickleSeconds === undefined ? undefined : trickleSeconds * 1000;
    const { url } = await startSandbox({ ...options, trickleMs }).catch((error: Error) =>
      command.error(`The sandbox cannot start. ${error.message}`),
    );
    console.log(`Sandbox listening on ${url}`);
  });
