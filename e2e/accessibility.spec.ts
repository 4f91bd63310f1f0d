import AxeBuilder from "@axe-core/playwright";
import { MINUTE, ZONE_COOKIE } from "@/domain/time";
import { readEntries } from "./access/entries";
import { expect, test } from "./support/fixtures";
import { tour } from "./support/tour";

const WIDE = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };
/** A tenth of what the Core Web Vitals call good. A time that ticks over stays below it. */
const UNNOTICED_SHIFT = 0.01;

test.use({
  sandboxOptions: { scenario: "demo" },
  viewport: WIDE,
  // 13 h 45 min from the server, with other digits and another calendar.
  timezoneId: "Pacific/Chatham",
  locale: "fa-IR",
});

function recordShifts() {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
  }).observe({ type: "layout-shift", buffered: true });
}

/** Counts the page's open requests, as Playwright's own wait for them costs half a second. */
function watchRequests(page) {
  const open = new Set();
  page.on("request", (request) => {
    if (request.isNavigationRequest()) open.clear();
    open.add(request);
  });
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  return async () => {
    await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
    return open.size;
  };
}

async function violations(page, scope) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const results = await (scope ? axe.include(scope) : axe).analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** What sticks out to the right: of the page, and of a dialog, which scrolls by itself. */
const overflow = () =>
  Math.max(
    ...[...document.querySelectorAll("html, dialog, [role=dialog]")].map(
      ({ scrollWidth, offsetWidth }) => scrollWidth - offsetWidth,
    ),
  );

// The fixtures fail it on any console error, and so on any fault of hydration.
test("every page and dialog is accessible, steady and fits a phone", async ({ page, open }) => {
  test.setTimeout(10 * MINUTE);
  await page.addInitScript(recordShifts);
  const openRequests = watchRequests(page);
  const app = await open("/o/default");
  const visited = [];

  async function inspect(name, scope) {
    expect.soft(await violations(page, scope), `${name}, light and wide`).toEqual([]);
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    expect.soft(await violations(page, scope), `${name}, dark on a phone`).toEqual([]);
    expect.soft(await page.evaluate(overflow), `${name}, overflow`).toBeLessThanOrEqual(0);
    await page.setViewportSize(WIDE);
    await page.emulateMedia({ colorScheme: "light" });
  }

  const settled = () => expect.poll(openRequests, { intervals: [20] }).toBe(0);
  const knowsZone = (name) => document.cookie.includes(name);
  await tour(page, `${app.url}/o/default`, {
    async loaded(title) {
      visited.push(new URL(page.url()).pathname);
      await settled();
      await expect.soft(page).toHaveTitle(new RegExp(`^${title} · `));
      const shifted = await page.evaluate(() => window.shifted);
      expect.soft(shifted, `${title}, layout shift`).toBeLessThan(UNNOTICED_SHIFT);
      await inspect(title);

      // On a first visit the server does not know the zone. Hydration sets the cookie again.
      await page.context().clearCookies({ name: ZONE_COOKIE });
      await page.reload();
      await expect
        .poll(() => page.evaluate(knowsZone, ZONE_COOKIE), { intervals: [20] })
        .toBe(true);
      await settled();
    },
    shown: (name) => inspect(name, "dialog, [role=dialog]"),
  });

  const isVisited = (route) =>
    visited.some((path) => new RegExp(`^${route.replace(/\[\w+\]/g, "[^/]+")}$`).test(path));
  const left = readEntries().pages.filter((route) => !isVisited(route) && !route.startsWith("/_"));
  expect(left, "the front page only redirects").toEqual(["/"]);
});
