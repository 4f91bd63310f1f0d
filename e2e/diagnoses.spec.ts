import { MINUTE } from "@/domain/time";
import { test as base, expect } from "./support/fixtures";
import { button } from "./support/locators";
import { startReceiver } from "./support/start-receiver";

const test = base.extend({
  /** What the sandbox finds around it: a listener that has stopped, DNS, and a clock that lags. */
  async surroundings({}, use) {
    const stopped = await startReceiver();
    stopped.close();
    await use({ stopped, addresses: ["127.0.0.1"], lag: 2 * MINUTE });
  },
  async sandboxOptions({ receiver, surroundings }, use) {
    await use({
      allow: [
        receiver.host,
        surroundings.stopped.host,
        receiver.host.replace("127.0.0.1", "lapsed.test"),
      ],
      resolve: async () => surroundings.addresses,
      now: () => Date.now() - surroundings.lag,
    });
  },
});

const byMode = {
  redirect: /redirects with 301.*final address/,
  404: /404: nothing is at this path.*Restore the route/,
  410: /Disabled.*410 Gone.*retire or delete.*Never sent/,
  413: /larger than it accepts.*Raise the body limit/,
  429: /rate-limiting Sursa.*pauses the endpoint at the next event after that/,
  503: /down or overloaded.*No healthy upstream.*gives up on the blocker not before/,
  500: /fails with 500.*too many connections.*gives up on the blocker between/,
  400: /400, likely because it rejects the signature/,
  401: /401, likely because it rejects the signature/,
  403: /403, likely because it rejects the signature/,
  closed: /ends without an answer.*Connection closed/,
  timeout: /does not answer within Sursa’s 10 s.*Timed out after 10 s/,
};

test("each kind of failure is named, with its evidence and its fix", async ({
  page,
  sursa,
  receiver,
  surroundings,
  open,
}) => {
  const setMode = ({ id }, mode) => sursa.post(`/sandbox/receivers/${id}`, { mode });
  const addAt = (url, description, type = "all.fail") =>
    sursa.create(url, { description, events: [type] });
  async function add(mode, type?) {
    const { spare_url } = await sursa.get("/sandbox/receivers");
    const endpoint = await addAt(spare_url, `Receiver ${mode}`, type);
    await setMode(endpoint, mode);
    return endpoint;
  }
  const incident = (name) => page.getByRole("article", { name, exact: true });

  // The sandbox's own flaky receiver fails by chance, so this one is switched by hand.
  const flaky = await add("flaky", "flaky.turn");
  for (const mode of ["500", "ok", "500", "ok", "500"]) {
    await setMode(flaky, mode);
    await sursa.publish("flaky.turn");
    await sursa.fastForward(mode === "ok" ? 2 * MINUTE : 0);
  }
  const stale = await add("stale-secret", "stale.turn");
  await add("slow", "slow.turn");
  for (const mode of [...Object.keys(byMode), "poison"]) await add(mode);
  await addAt(receiver.url.replace("127.0.0.1", "lapsed.test"), "Lapsed domain");
  await addAt(receiver.url.replace("http:", "https:"), "No TLS");
  await addAt(receiver.url, "No POST");
  await addAt(surroundings.stopped.url, "Stopped");
  receiver.failure = { status: 405, body: "<script>alert(1)</script>" };
  surroundings.addresses = [];
  await sursa.publish("all.fail");
  for (let made = 0; made < 60; made++) await sursa.publish("slow.turn");
  surroundings.lag = 0;
  const app = await open("/o/default");

  await test.step("from the connection", async () => {
    await expect(incident("Lapsed domain")).toContainText(/does not resolve.*DNS record/);
    await expect(incident("No TLS")).toContainText(/TLS handshake.*certificate is in date/);
    await expect(incident("Stopped")).toContainText(/refuses the connection.*Start the receiver/);
  });

  await test.step("from several failures on one host, whose response stays text", async () => {
    await expect(incident("No POST")).toContainText("405: this path takes no POST");
    await expect(incident("No POST")).toContainText(
      `2 endpoints on ${receiver.host} are failing together`,
    );
    await expect(incident("No POST")).toContainText("<script>alert(1)</script>");
  });

  await test.step("from a receiver's habits", async () => {
    await expect(incident("Receiver flaky")).toContainText(
      /likely flaky.*of the last \d+ attempts failed/,
    );
    await expect(incident("Receiver slow")).toContainText(/Catching up.*likely too slow.*an hour/);
  });

  await test.step("from a test that passes while one event fails", async () => {
    const poisoned = incident("Receiver poison");
    await expect(poisoned).toContainText("rejects deliveries with 422");
    await button(poisoned, "Send test").click();
    await expect(poisoned).toContainText(
      /Likely one event.*A test was accepted.*queue then moves on/,
    );
  });

  await test.step("from refusals that begin as an overlap ends", async () => {
    await sursa.act(stale, "rotate-secret", { overlap_hours: 24 });
    const read = () => page.request.get(`${app.url}/api/o/default/endpoints/${stale.id}`);
    await expect.poll(async () => (await (await read()).json()).overlap).not.toBeNull();
    await sursa.act(stale, "revoke-previous-secret");
    await sursa.publish("stale.turn");
    await expect(incident("Receiver stale-secret")).toContainText(
      /likely still has the old secret.*previous secret stopped working/,
    );
  });

  await test.step("from the receiver's answer", async () => {
    for (const [mode, words] of Object.entries(byMode)) {
      await expect(incident(`Receiver ${mode}`)).toContainText(words);
    }
  });

  await test.step("the endpoint's page says the same once, and leads to the signature checker", async () => {
    await incident("Receiver 401").getByRole("link", { name: "Receiver 401" }).click();
    await expect(incident("Incident")).toContainText(/401, likely because.*If this goes on/);
    await expect(page.getByText("likely because it rejects the signature")).toHaveCount(1);
    await page.getByRole("link", { name: "Open the signature checker" }).click();
    await expect(page).toHaveURL(/\/o\/default\/signature\?event=evt_/);
  });
});
