import { SECOND } from "@/domain/time";
import { createDatabase, query } from "@/server/testing/create-database";
import { serve } from "@/server/sursa/testing/serve";
import { expect, test } from "../support/fixtures";
import { button, deliveryRows } from "../support/locators";
import { pausedEndpoint } from "../support/scenes";
import { signInAt } from "../support/sign-in";
import { freePort, startNginx } from "./start-nginx";

test.use({ ignoreHTTPSErrors: true });

const BUDGET = 20;
const takeover = { timeout: 30 * SECOND };

/** Has the database note which replica writes the mirror. */
const noteWriters = `
  CREATE TABLE writes (replica text);
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO writes VALUES (current_setting('application_name')); RETURN NULL; END $$;
  ${["Endpoint", "Delivery", "Attempt", "Event"]
    .map(
      (table) =>
        `CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON "${table}" FOR EACH ROW EXECUTE FUNCTION note();`,
    )
    .join("")}`;

test("two replicas behind nginx act as one console, and outlive each other", async ({
  page,
  sursa,
  receiver,
  startConsole,
}) => {
  const { path, published } = await pausedEndpoint(sursa, receiver, { events: 4 });
  const database = await createDatabase();
  const sql = (text) => query(database.url, text);
  const chat = await serve(() => ({ status: 200 }));
  const [port, ...ports] = [await freePort(), await freePort(), await freePort()];
  const url = `https://localhost:${port}`;
  const stopNginx = startNginx(port, ports);

  try {
    const replicas = await Promise.all(
      ports.map((each, index) =>
        startConsole({
          ...database.variables,
          DATABASE_URL: `${database.url}?application_name=${index}`,
          PORT: String(each),
          PUBLIC_URL: url,
          TRUSTED_PROXIES: "127.0.0.1",
          SURSA_REQUESTS_PER_SECOND: String(BUDGET),
          ALERT_WEBHOOK_URL: chat.url,
        }),
      ),
    );
    let cookie;
    const ask = (index, address) =>
      fetch(`http://127.0.0.1:${ports[index]}${address}`, { headers: { cookie } });

    await test.step("they made one admin, whose sign-in works on each", async () => {
      expect(await sql(`SELECT count(*)::int FROM "User"`)).toEqual([{ count: 1 }]);
      await signInAt(page, `${url}/o/default/endpoints`);
      const cookies = await page.context().cookies();
      expect(cookies.find(({ name }) => name.includes("session"))).toMatchObject({
        secure: true,
        httpOnly: true,
      });
      cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
      for (const index of [0, 1])
        expect((await ask(index, "/api/o/default/endpoints")).status).toBe(200);
    });

    await test.step("they share one request budget", async () => {
      const calls = async () => (await sursa.get("/sandbox/stats")).total;
      const [before, start] = [await calls(), Date.now()];
      await Promise.all(
        Array.from({ length: 80 }, (_, n) => ask(n % 2, `/api/o/default/events/evt_${n}`)),
      );
      const made = (await calls()) - before;
      expect(made).toBeGreaterThanOrEqual(80);
      // A second's worth may go at once.
      expect(made).toBeLessThanOrEqual(BUDGET * ((Date.now() - start) / SECOND + 1));
    });

    await test.step("one alert goes out, and a recovery sends each event once", async () => {
      await expect.poll(() => chat.requests.length).toBe(1);
      receiver.failure = null;
      receiver.requests.length = 0;
      await page.goto(url + path);
      await button(page, "Recover").click();
      // Later events are about the same card, so the plan leaves the exhausted one unticked.
      await page.getByRole("dialog").getByRole("checkbox").check();
      await button(page.getByRole("dialog"), "Recover").click();
      await expect.poll(() => receiver.held.size).toBe(published.length);
      await expect.poll(() => sql(`SELECT FROM "JobPart" WHERE step <> 'done'`)).toEqual([]);
      expect(receiver.requests.filter(({ body }) => !JSON.parse(body).test)).toHaveLength(
        published.length,
      );
      expect(chat.requests.filter(({ body }) => /paused/i.test(body.text))).toHaveLength(1);
      await page.goto("about:blank");
    });

    await sql(noteWriters);
    /** Who has written the mirror, from now until it holds a new event. */
    async function writers(options = {}) {
      await sql("DELETE FROM writes");
      const { id } = await sursa.publish();
      await expect
        .poll(() => sql(`SELECT FROM "Delivery" WHERE "eventId" = '${id}'`), options)
        .toHaveLength(1);
      return (await sql("SELECT DISTINCT replica FROM writes")).map(({ replica }) =>
        Number(replica),
      );
    }
    const [first, ...others] = await writers();
    const second = 1 - first;
    expect(others).toEqual([]);

    await test.step("one that is frozen with reads in flight is replaced, and writes nothing on waking", async () => {
      await sursa.post("/sandbox/faults", { kind: "latency", ms: 500, count: 2 });
      await expect
        .poll(async () => (await sursa.get("/sandbox/faults")).faults, { intervals: [20] })
        .toEqual([]);
      process.kill(replicas[first].pid, "SIGSTOP");
      expect(await writers(takeover)).toContain(second);

      await sql("DELETE FROM writes");
      process.kill(replicas[first].pid, "SIGCONT");
      await expect.poll(() => replicas[first].output).toContain("lease has passed");
      expect(await sql(`SELECT FROM writes WHERE replica = '${first}'`)).toEqual([]);
      expect(await writers()).toEqual([second]);
    });

    await test.step("after kill -9, the other takes over and serves the pages", async () => {
      await replicas[second].stop("SIGKILL");
      expect(await writers(takeover)).toEqual([first]);
      await page.goto(url + path);
      await expect(deliveryRows(page)).toHaveCount(9);
    });
  } finally {
    await stopNginx();
    await chat.close();
  }
});
