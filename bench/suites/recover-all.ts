import { setTimeout as sleep } from "node:timers/promises";
import type { JobSummary } from "@/domain/job";
import { paths } from "@/domain/paths";
import { DAY, SECOND } from "@/domain/time";
import { button } from "@/e2e/support/locators";
import { startReceiver } from "@/e2e/support/start-receiver";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";
import { launchBrowser } from "../browser";
import type { Figure } from "../figure";
import { openConsole, seed } from "../world";

const ENDPOINTS = 50;
const EVENTS = 5;
/** The default budget, unless a quicker run is wanted. */
const budget = Number(process.env.BENCH_BUDGET ?? 5);

type Stats = { total: number; routes: Record<string, number> };

const writesIn = ({ routes }: Stats) =>
  Object.entries(routes).reduce((sum, [route, n]) => sum + (route.startsWith("POST") ? n : 0), 0);

/** Recover all on paused endpoints, from the second click to the checked result. */
export async function run(): Promise<Figure[]> {
  const receiver = await startReceiver();
  const sandbox = await startSandbox({ key: KEY, seed, trickleMs: 0, allow: [receiver.host] });
  const sursa = sandboxClient(sandbox.url);
  for (let made = 0; made < ENDPOINTS; made++) await sursa.create(`${receiver.url}/${made}`);
  Object.assign(receiver, { failure: { status: 500, body: "" } });
  for (let made = 0; made < EVENTS; made++) {
    const object = { type: "card", id: `c${made}` };
    await sursa.post("/sandbox/events", { type: "card.updated", object, data: {} });
  }
  await sursa.fastForward(4 * DAY);
  receiver.failure = null;

  const { app, cookies, json, synced } = await openConsole(sandbox.url, {
    SURSA_REQUESTS_PER_SECOND: String(budget),
  });
  const browser = await launchBrowser();
  try {
    await synced();
    const page = await browser.newPage();
    await page.context().addCookies(cookies);
    await page.goto(app.url + paths.overview("default"));
    await button(page, "Recover all").click();
    await page.getByText(`Resume ${ENDPOINTS} endpoints`).waitFor();
    const before: Stats = await sursa.get("/sandbox/stats");
    const startedAt = performance.now();
    await button(page.getByRole("dialog"), "Recover all").click();

    let job: JobSummary | undefined;
    while (!job?.endedAt) {
      await sleep(250);
      [job] = await json<JobSummary[]>(`/api${paths.jobs("default")}/recent`);
    }
    const seconds = (performance.now() - startedAt) / SECOND;
    const after: Stats = await sursa.get("/sandbox/stats");
    if (job.outcome.tone !== "good" || job.progress.done !== ENDPOINTS * EVENTS) {
      throw new Error(`${job.outcome.title}. ${job.outcome.text}`);
    }
    const calls = after.total - before.total;
    const name = `Recover all, ${ENDPOINTS} paused endpoints at ${budget} requests a second`;
    return [
      { name: `${name}: time`, value: seconds, unit: "s" },
      { name: `${name}: budget used`, value: (100 * calls) / (budget * seconds), unit: "%" },
      { name: `${name}: writes`, value: writesIn(after) - writesIn(before), unit: "calls" },
      { name: `${name}: all requests`, value: calls, unit: "calls" },
    ];
  } finally {
    await browser.close();
    await app.remove();
    await sandbox.close();
    receiver.close();
  }
}
