import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createNodeHandler } from "../node-handler.ts";
import { eventJson, memoryStore, secret, serve, tempFolder } from "../testing/fixtures.ts";
import { buildCurl } from "./build-curl.ts";

async function runAgainstKit(shell, input) {
  const store = memoryStore();
  const address = await serve(createNodeHandler({ secrets: secret, store }));
  const url = ` ${address.replace("http://", "")}/it's/[a]?$(touch+url)`;
  const { command, label } = await buildCurl({ secret, url, ...input });
  const cwd = tempFolder();
  const child = spawn(shell, { cwd, env: { PATH: process.env.PATH } });
  child.stdin.end(command);
  expect(await text(child.stdout)).toContain("HTTP/1.1 204");
  return { command, label, events: [...store.events.values()], files: readdirSync(cwd) };
}

test("the command delivers the event with its digits, labelled as rebuilt, without the secret", async () => {
  const { events, command, label } = await runAgainstKit("sh", {
    event: eventJson,
    sequence: 1042,
  });
  expect(events[0].json).toBe(
    `${eventJson.slice(0, -1)},"sequence":1042,"payload":"full","test":false}`,
  );
  expect(label).toMatch(/^Rebuilt/);
  expect(command).not.toContain(secret.slice(6));
});

test.each(["sh", "bash"])("text in an event stays text in %s", async (shell) => {
  const title = "'; touch a; ' $(touch b) `touch c` \\' %s !! \n \u009b \u202e";
  const event = { id: "evt_'$(>d)'", type: "a\r\nb: c", data: { title } };
  const { events, files, command } = await runAgainstKit(shell, {
    event: JSON.stringify(event, null, "\t"),
  });
  expect(JSON.parse(events[0].json)).toMatchObject(event);
  expect(files).toEqual([]);
  expect(command).toMatch(/^[\n -~]+$/);
});

test("a body longer than a program's argument may be is delivered", async () => {
  const event = JSON.stringify({ id: "evt_1", data: "x".repeat(200_000) });
  const { events } = await runAgainstKit("sh", { event });
  expect(JSON.parse(events[0].json).data).toHaveLength(200_000);
});

test("a thin delivery has no data", async () => {
  const { events } = await runAgainstKit("sh", { event: eventJson, payload: "thin" });
  const fields = JSON.parse(events[0].json);
  expect([fields.payload, fields.data]).toEqual(["thin", undefined]);
});

test.each([
  [{ url: "ftp://localhost" }, "url"],
  [{ url: "" }, "url"],
  [{ secret: "" }, "secret"],
  [{ event: "{" }, "body"],
  [{ event: '{"id":"a\\nb"}' }, "body"],
])("%j is refused at its field", async (change, input) => {
  const result = await buildCurl({ event: eventJson, secret, url: "localhost:4000", ...change });
  expect(result).toMatchObject({ ok: false, input });
});
