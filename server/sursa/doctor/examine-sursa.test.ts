import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "@/sandbox/start-sandbox";
import { parseFieldMap } from "../field-map";
import { nineCallSursa, testKey } from "../testing/connect-to";
import { examineSursa } from "./examine-sursa";
import { canWork, writeReport } from "./write-report";

async function examine({ url, key }, { fieldMap = {}, ids = [] } = {}) {
  const target = { sursaApiUrl: url, key, fieldMap, requestsPerSecond: 10_000 };
  const findings = await examineSursa(target, ids);
  const subjects = (verdict) =>
    findings.filter((each) => each.verdict === verdict).map(({ subject }) => subject);
  return { subjects, works: canWork(findings), report: writeReport(findings, fieldMap) };
}

async function busySursa(dialect) {
  const sursa = await nineCallSursa(dialect);
  const endpoint = sursa.addEndpoint({ answers: 503, description: "Payroll" });
  sursa.addEndpoint();
  sursa.publish("card.updated", { title: "Merger plans" });
  sursa.publish();
  sursa.retry(endpoint);
  return { ...sursa, endpoint };
}

test("the sandbox meets every assumption, and only the writes go unchecked", async () => {
  const sandbox = await startSandbox({ key: testKey, scenario: "demo", seed: 1, trickleMs: 0 });
  onTestFinished(sandbox.close);
  const { subjects, report } = await examine({ ...sandbox, key: testKey });
  expect([...subjects("differs"), ...subjects("broken")], report).toEqual([]);
  expect(subjects("not checked")).toEqual(
    Array(8).fill(expect.stringMatching(/^(POST|PATCH|DELETE) /)),
  );
});

test("a refused key is the one finding", async () => {
  const { works, report } = await examine({ ...(await nineCallSursa()), key: "mistyped" });
  expect(works).toBe(false);
  expect(report).toMatch(/^broken +Address and key\n +Sursa refused the admin key.*\n\n/);
});

test("the nine documented calls are enough, and nothing is written", async () => {
  const sursa = await busySursa();
  expect((await examine(sursa)).report).toContain("--endpoint ID");
  const { works, subjects } = await examine(sursa, { ids: [sursa.endpoint.id] });
  expect(works).toBe(true);
  expect(subjects("differs")).toContain("GET /v1/webhooks/{endpoint} (assumed)");
  expect(subjects("ok")).toContain("Paging of each delivery list");
  expect(new Set(sursa.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test.each([
  [{ lists: "bare" }, "The reply is a bare list"],
  [{ lists: "named" }, "The list is not named data"],
  [{ reversed: true }, "Not oldest first"],
  [{ cursors: "none" }, "next_cursor gives no cursor"],
  [{ cursors: "stuck" }, "The parameter cursor does not lead to the next page"],
  [{ withoutOptionalFields: true }, "Optional and absent: event_type, sequence"],
  [
    { rewrite: (_, row) => ({ ...row, sequence: {} }) },
    "sequence: expected a number, found object",
  ],
])("%j is reported, and the console can work", async (dialect, note) => {
  const { works, report } = await examine(await busySursa({ ...dialect, listsEndpoints: true }));
  expect(report).toContain(note);
  expect(works).toBe(true);
});

test("renames are shown without values, and the filled-in hint mends them", async () => {
  const sursa = await busySursa({
    listsEndpoints: true,
    cursorParameter: "after",
    rewrite: (kind, { url, ...row }) =>
      kind === "endpoint" ? { ...row, target: { href: url }, status: "enabled" } : row,
  });
  const { works, report } = await examine(sursa);
  expect(works).toBe(false);
  expect(report).toContain("url is missing.");
  expect(report).toContain("Sursa also sent: target.href (string).");
  expect(report).not.toMatch(/receiver\.example|Payroll|Merger|wh_|dl_|evt_|sursa_nine/);

  const hint = report.slice(report.indexOf("\n{"));
  expect(JSON.parse(hint)).toEqual({
    query: { cursor: "?" },
    endpoint: { url: "?" },
    endpoint_status: { "?": ["enabled"] },
  });
  const names = ["after", "target.href", "active"];
  const fieldMap = parseFieldMap(hint.replaceAll("?", () => names.shift()));
  const mended = await examine(sursa, { fieldMap });
  expect(mended.works).toBe(true);
  expect(mended.report).not.toContain("A field map may mend");
});
