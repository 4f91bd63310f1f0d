import { expect, onTestFinished, test, vi } from "vitest";
import { eventJson, serve } from "@/receiver/src/testing/fixtures";
import { temporaryFolder } from "@/server/testing/temporary-folder";
import { openInbox } from "./open-inbox";
import { reconcileHourly } from "./reconcile-hourly";

test("the feed is read every hour: in full until a run finishes, then from a day before it", async () => {
  const asked = [];
  const apiUrl = await serve((request, response) => {
    asked.push(new URL(request.url, "http://localhost").searchParams.get("created_since"));
    if (asked.length === 1) response.writeHead(401).end();
    else response.end(`[${eventJson}]`);
  });
  const printed = [];
  const inbox = openInbox(temporaryFolder(), (json) => printed.push(json));
  const stopping = new AbortController();
  vi.useFakeTimers({
    now: new Date("2026-10-20T00:00:00Z"),
    toFake: ["Date", "setTimeout", "clearTimeout"],
  });
  onTestFinished(() => {
    stopping.abort();
    vi.useRealTimers();
    inbox.close();
  });

  let report;
  const nextReport = () => new Promise((resolve) => (report = resolve));
  const afterAnHour = () => (vi.advanceTimersByTime(3_600_000), nextReport());
  reconcileHourly(inbox, { apiKey: "key", apiUrl }, stopping.signal, (line) => report(line));

  expect(await nextReport()).toMatch(/did not finish.*401/);
  expect(await afterAnHour()).toMatch(/1 read, 1 new/);
  expect(await afterAnHour()).toMatch(/1 read, 0 new/);
  expect(asked).toEqual([null, null, "2026-10-19T01:00:00.000Z"]);
  expect(printed).toEqual([eventJson]);
});
