import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import type { DeliveryPage } from "@/domain/delivery";
import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { launchBrowser, throttle } from "../browser";
import { medianOf, type Figure } from "../figure";
import { openWorld, sizes, type World } from "../world";

const RUNS = 7;
const ORG = "default";

/** A page with a cold cache. */
async function inNewPage<T>(browser: Browser, world: World, measure: (page: Page) => Promise<T>) {
  const context = await browser.newContext({
    baseURL: world.app.url,
    viewport: { width: 1440, height: 900 },
  });
  await context.addCookies(world.cookies);
  return measure(await context.newPage()).finally(() => context.close());
}

// These run in the page, as text, since the transpiler's helpers do not exist there.

/** Resolves to the time of the paint after `selector` first matches. `each` runs every frame. */
const untilPainted = (selector: string, each = "") => `new Promise((resolve) => {
  const frame = () => {
    if (document.querySelector(${JSON.stringify(selector)})) return setTimeout(() => resolve(performance.now()));
    ${each};
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
})`;

/** A click on a link that the page has not taken over yet must not leave the page. */
const keepClicking = (target: string) => `
  navigation.onnavigate = (event) => event.destination.sameDocument || event.preventDefault();
  ${target}?.click()`;

async function throttledLoad(page: Page, address: string, script: string) {
  await throttle(page);
  await page.addInitScript(`window.measured = ${script}`);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate<number>("window.measured");
}

async function clickToDetail(page: Page, address: string) {
  await page.goto(address, { waitUntil: "networkidle" });
  // With no pointer over the row first, nothing has been fetched ahead.
  return page.evaluate<number>(`(async () => {
    const start = performance.now();
    document.querySelectorAll("[aria-label=Deliveries] tbody a")[5].click();
    return (await ${untilPainted("[role=dialog] [aria-label=Attempts]")}) - start;
  })()`);
}

/** The scripts that the page's HTML asks for, gzipped. What it loads later is left out. */
async function firstLoadKilobytes(world: World, address: string) {
  const html = await (await world.get(address)).text();
  const tags = html.match(/<script [^>]*src=[^>]*>|<link [^>]*as="script"[^>]*>/g) ?? [];
  const sources = tags
    .filter((tag) => !/nomodule/i.test(tag))
    .map((tag) => /(?:src|href)="([^"]+)"/.exec(tag)?.[1] ?? "");
  let bytes = 0;
  for (const source of new Set(sources))
    bytes += gzipSync(await (await world.get(source)).arrayBuffer()).length;
  return bytes / 1000;
}

/** What a person waits for: 50 endpoints, with Sursa 150 ms away. */
export async function run(): Promise<Figure[]> {
  const world = await openWorld({ deliveries: sizes.small, endpoints: 50 });
  const browser = await launchBrowser();
  try {
    await world.sursa.post("/sandbox/faults", { kind: "latency", ms: 150 });
    const endpoints = await world.json<EndpointSummary[]>(`/api${paths.endpoints(ORG)}`);
    const endpoint = paths.endpoint(ORG, endpoints.at(-1)?.id ?? "");
    const [delivery] = (await world.json<DeliveryPage>(`/api${endpoint}/deliveries`)).rows;
    if (!delivery) throw new Error("The scenario has an endpoint with no deliveries.");

    const median = (measure: (page: Page) => Promise<number>) =>
      medianOf(RUNS, () => inNewPage(browser, world, measure));
    const empty = await median((page) => throttledLoad(page, "/setup", untilPainted("h1")));
    const throttled = async (name: string, address: string, script: string): Promise<Figure> => {
      const value = await median((page) => throttledLoad(page, address, script));
      return {
        name: `${name}, throttled (${(value / empty).toFixed(2)} × an empty page)`,
        value,
        unit: "ms",
      };
    };
    const create = `[...document.querySelectorAll("button")].find((b) => b.textContent === "Create endpoint")`;
    // Once the address has changed, another click would only start the change over.
    const row = `(location.href.includes("/deliveries/") ? null : document.querySelector("[aria-label=Deliveries] tbody a"))`;
    const figures = [
      { name: "An empty page, throttled", value: empty, unit: "ms" },
      await throttled(
        "First incident of the overview",
        paths.overview(ORG),
        untilPainted("main article"),
      ),
      await throttled(
        "First row of the endpoint list",
        paths.endpoints(ORG),
        untilPainted("tbody tr"),
      ),
      await throttled("First row of deliveries", endpoint, untilPainted("tbody tr")),
      await throttled(
        "The endpoint list answers a click",
        paths.endpoints(ORG),
        untilPainted("[role=dialog]", keepClicking(create)),
      ),
      await throttled(
        "Deliveries answer a click",
        endpoint,
        untilPainted("[role=dialog]", keepClicking(row)),
      ),
      {
        name: "Click to a delivery's detail",
        value: await median((page) => clickToDetail(page, endpoint)),
        unit: "ms",
      },
    ];

    const pages = {
      "an empty page": "/setup",
      overview: paths.overview(ORG),
      endpoints: paths.endpoints(ORG),
      "an endpoint": endpoint,
      "a delivery": paths.delivery(ORG, delivery),
      deliveries: paths.deliveries(ORG),
      events: paths.events(ORG),
      "an event": paths.event(ORG, delivery.eventId),
      signature: paths.signature(ORG),
      audit: paths.audit(ORG),
      settings: paths.settings(ORG),
    };
    for (const [name, address] of Object.entries(pages)) {
      figures.push({
        name: `JavaScript of ${name}`,
        value: await firstLoadKilobytes(world, address),
        unit: "kB",
      });
    }
    return figures;
  } finally {
    await browser.close();
    await world.close();
  }
}
