import { expect, test } from "./support/fixtures";
import { button, deliveryRows } from "./support/locators";
import { pausedEndpoint } from "./support/scenes";

test("health and metrics tell a monitor how things stand, and an old tab asks for a reload", async ({
  page,
  request,
  sursa,
  receiver,
  open,
}) => {
  const { endpoint, path } = await pausedEndpoint(sursa, receiver);
  const app = await open(path, { METRICS_TOKEN: "a-token-for-prometheus" });
  expect(await (await request.get(`${app.url}/api/health`)).json()).toEqual({ status: "ok" });

  const scrape = (token) =>
    request.get(`${app.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape("another-token")).status()).toBe(401);
  expect((await page.request.get(`${app.url}/api/metrics`)).status()).toBe(401);
  const text = await (await scrape("a-token-for-prometheus")).text();
  const valueOf = (series) =>
    Number(
      text
        .split("\n")
        .find((line) => line.startsWith(`sursa_console_${series} `))
        ?.split(" ")[1],
    );
  const labels = `org="default",endpoint="${endpoint.id}"`;
  expect(valueOf(`endpoint_state{${labels},state="paused"}`)).toBe(1);
  expect(valueOf(`endpoint_backlog{${labels}}`)).toBe(2);
  expect(valueOf(`endpoint_exhausted{${labels}}`)).toBe(1);
  expect(valueOf(`endpoint_oldest_waiting_seconds{${labels}}`)).toBeGreaterThan(0);
  expect(valueOf('sync_lag_seconds{org="default"}')).toBeGreaterThanOrEqual(0);
  // All of these were made by the worker's thread.
  expect(valueOf('sursa_requests_total{org="default",outcome="200"}')).toBeGreaterThanOrEqual(3);
  expect(text).not.toContain(receiver.host);

  await page.route("**/api/o/**", (route) =>
    route.fulfill({ json: "another shape", headers: { "X-Console-Build": "newer" } }),
  );
  await expect(page.getByRole("alert").filter({ hasText: "has been upgraded" })).toBeVisible();
  await expect(deliveryRows(page)).toHaveCount(3);
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(page.getByText("has been upgraded")).toBeHidden();
});
