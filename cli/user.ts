import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { Command, Option } from "commander";
import type { z } from "zod";
import { roles, type Role } from "@/domain/permissions";
import type { Result } from "@/domain/result";
import { addUser } from "@/server/accounts/add-user";
import { emailAddress, newPassword } from "@/server/accounts/credentials";
import { resetPassword } from "@/server/accounts/reset-password";
import type { Context } from "@/server/context";

type PasswordOptions = { passwordStdin?: boolean };
type AddOptions = PasswordOptions & { role?: Role; org?: string; owner?: boolean };

function parse(name: string, schema: z.ZodType<string>, value: string) {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Error(`${name}: ${error.issues.map(({ message }) => message).join(" ")}`);
  return data;
}

/** Never an argument, which other users of the machine and the shell's history would see. */
async function choosePassword({ passwordStdin }: PasswordOptions) {
  if (!passwordStdin) return randomBytes(18).toString("base64url");
  return parse("The password", newPassword, (await text(process.stdin)).replace(/[\r\n]+$/, ""));
}

async function inDatabase<T>(run: (context: Context) => Promise<Result<T>>) {
  const { loadSettings } = await import("@/server/settings/load-settings");
  const { migrate } = await import("@/server/database/migrate");
  const { openContext } = await import("@/server/open-context");
  const settings = loadSettings(process.env);
  await migrate(settings.databaseUrl);
  const context = await openContext(settings);
  const result = await run(context).finally(() => context.db.$disconnect());
  if (!result.ok) throw new Error(result.failure.message);
  return result.value;
}

const passwordOption = new Option(
  "--password-stdin",
  "read the password from standard input, instead of printing a new one",
);

const add = new Command("add")
  .description("add a user to an organization; the first user becomes the console's owner")
  .argument("<email>")
  .addOption(new Option("--role <role>", "viewer, unless given").choices(roles))
  .option("--org <slug>", "the organization, when there are several")
  .addOption(
    new Option("--owner", "make them the owner, in place of the present one").conflicts([
      "role",
      "org",
    ]),
  )
  .addOption(passwordOption)
  .action(async (address: string, options: AddOptions) => {
    const email = parse("The address", emailAddress, address);
    const role = options.owner ? "owner" : options.role;
    const org = options.org?.trim().toLowerCase();
    let password: string | null = await choosePassword(options);
    const { isNew, standing } = await inDatabase((context) => {
      if (!context.settings.passwordSignIn) password = null;
      return addUser(context, { email, password, role, org });
    });
    console.log(`${email} is now ${standing}.`);
    if (!isNew) console.log("The account was there already, and its password is unchanged.");
    else if (password === null) console.log("Passwords are off, so they use single sign-on.");
    else if (!options.passwordStdin) console.log(`Password: ${password}`);
  });

const reset = new Command("reset-password")
  .description("give a user a new password, and end their sign-ins")
  .argument("<email>")
  .addOption(passwordOption)
  .action(async (address: string, options: PasswordOptions) => {
    const email = parse("The address", emailAddress, address);
    const password = await choosePassword(options);
    await inDatabase((context) => resetPassword(context, { email, password }));
    console.log(`${email} has a new password, and is signed out everywhere.`);
    if (!options.passwordStdin) console.log(`Password: ${password}`);
  });

export const userCommand = new Command("user")
  .description("add a user or reset a password, also while the console runs")
  .addCommand(add)
  .addCommand(reset);
