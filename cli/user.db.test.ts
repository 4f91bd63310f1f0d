// These run the built command: `npm run build` first, as `npm test` does.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { OWNER, testTeam } from "@/server/accounts/testing/test-team";
import { packageRoot } from "@/server/package-root";

const ADA = "ada@example.com";

function userCommand({ context: { settings } }, args, input = "") {
  const cli = path.join(packageRoot, "dist/cli.js");
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, "user", ...args], {
    cwd: settings.dataDir,
    env: {
      DATA_DIR: settings.dataDir,
      DATABASE_URL: settings.databaseUrl,
      CONSOLE_SECRET: settings.consoleSecret,
    },
    input,
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

test("a user is added with a piped password, and reset to a printed one", async () => {
  const team = await testTeam();
  const add = ["add", " Ada@Example.com", "--role", "operator", "--password-stdin"];

  expect(userCommand(team, add, "a piped password")).toEqual({
    status: 1,
    output: "Give --org one of: default, staging.\n",
  });
  expect(userCommand(team, [...add, "--org", "staging"], "a piped password\r\n")).toEqual({
    status: 0,
    output: "ada@example.com is now an operator of staging.\n",
  });
  const { value: token } = await team.signIn(ADA, "a piped password");
  expect(await team.whoIs(token)).toBe(ADA);

  const [, password] = /Password: (\S+)/.exec(userCommand(team, ["reset-password", ADA]).output);
  expect(await team.whoIs(token)).toBeNull();
  expect((await team.signIn(ADA, password)).ok).toBe(true);
});

test("a new owner takes the place of the old one, and keeps their password", async () => {
  const team = await testTeam();
  await team.add(ADA, "viewer");

  expect(userCommand(team, ["add", ADA, "--owner"]).output).toContain("password is unchanged");

  expect(await team.context.db.user.findMany({ where: { isOwner: true } })).toMatchObject([
    { email: ADA },
  ]);
  expect(await team.rolesOf(ADA)).toEqual(await team.rolesOf(OWNER));
  expect((await team.signIn(ADA)).ok).toBe(true);
});
