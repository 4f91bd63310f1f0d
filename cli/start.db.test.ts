// These run the built command: `npm run build` first, as `npm test` does.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packageRoot } from "@/server/package-root";
import { emptyDatabase } from "@/server/testing/empty-database";
import { temporaryFolder } from "@/server/testing/temporary-folder";

function command(cwd, args = []) {
  const child = spawn(process.execPath, [path.join(packageRoot, "dist/cli.js"), ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: "0", SURSA_API_URL: "http://127.0.0.1:0" },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  // The sandbox shares these pipes, so they close only once it has ended too.
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  onTestFinished(() => (child.kill("SIGKILL"), ended));
  const printed = async (pattern) => {
    await expect.poll(() => output, { timeout: 45_000 }).toMatch(pattern);
    return pattern.exec(output)[1];
  };
  return { child, ended, printed };
}

test("it serves the labelled demo, outlives its sandbox, and leaves nothing running", async () => {
  const folder = temporaryFolder();
  // As Notepad saves it.
  const settings = `\ufeffDATABASE_URL="${await emptyDatabase()}"\r\nCONSOLE_SECRET = 0123456789abcdef\r\n`;
  writeFileSync(path.join(folder, ".env"), settings);

  const first = command(folder);
  const setupUrl = await first.printed(/SANDBOX[^]*(http:\S+\/setup\S+)\n/);
  const page = await fetch(setupUrl);
  expect(page.status).toBe(200);
  expect(page.headers.has("x-powered-by")).toBe(false);

  const children = () => execFileSync("pgrep", ["-P", String(first.child.pid)]).toString();
  const sandbox = children();
  process.kill(Number(sandbox), "SIGKILL");
  await first.printed(/The sandbox stopped/);
  await expect.poll(children, { timeout: 10_000 }).not.toBe(sandbox);

  first.child.kill("SIGKILL");
  await first.ended;

  const second = command(folder, ["start"]);
  await second.printed(/is ready/);
  second.child.kill("SIGTERM");
  expect(await second.ended).toMatchObject({ code: 0 });
});

test("a bad value in .env stops the start, with its name and no stack trace", async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, ".env"), "\ufeffRETENTION_DAYS=forever\r\n");

  expect(await command(folder).ended).toEqual({
    code: 1,
    output: "RETENTION_DAYS must be a whole number from 1 to 36500\n",
  });
});

test("a mistyped command starts nothing", async () => {
  expect(await command(temporaryFolder(), ["docter"]).ended).toEqual({
    code: 1,
    output: 'Unknown command "docter". Try --help.\n',
  });
});
