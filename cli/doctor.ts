import { Command } from "commander";

export const doctorCommand = new Command("doctor")
  .description("check the admin key, and what the console assumes of Sursa's API (read-only)")
  .option("--endpoint <id...>", "endpoints to examine, for when Sursa cannot list them")
  .action(async ({ endpoint = [] }: { endpoint?: string[] }) => {
    const { parseSettings } = await import("@/server/settings/parse-settings");
    const { examineSursa } = await import("@/server/sursa/doctor/examine-sursa");
    const { canWork, writeReport } = await import("@/server/sursa/doctor/write-report");

    const settings = parseSettings(process.env);
    const key = settings.sursaAdminKey;
    if (!key) throw new Error("Set SURSA_ADMIN_KEY to the key that doctor should check.");

    console.log(`Checking ${settings.sursaApiUrl}. Writes are not checked.\n`);
    const endpointIds = endpoint.map((id) => id.trim());
    const findings = await examineSursa({ ...settings, key }, endpointIds);
    console.log(writeReport(findings, settings.fieldMap));
    if (!canWork(findings)) process.exitCode = 1;
  });
