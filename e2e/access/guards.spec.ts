import { expect, test } from "@playwright/test";
import { fillRoute, readEntries } from "./entries";
import { CONFIDENTIAL, startScene } from "./scene";
import { openToAll, operators, signedIn, viewers } from "./who-may";

const { pages, handlers, actions } = readEntries();
const guarded = (routes) => routes.filter((route) => !openToAll.includes(route));
const guardedActions = guarded(actions.map(({ name }) => name));

let scene;
test.beforeAll(async () => void (scene = await startScene()));
test.afterAll(() => scene?.close());

/** What each kind of person must meet at an entry. A removed member's account is gone. */
const verdictsFor = (entry, isAction = false) => ({
  anonymous: "signed-out",
  viewer: !isAction || viewers.includes(entry) ? "let in" : "forbidden",
  operator: !isAction || [...viewers, ...operators].includes(entry) ? "let in" : "forbidden",
  admin: "let in",
  removed: "signed-out",
  stranger: signedIn.includes(entry) ? "let in" : "not-found",
});

async function askEveryone(ask) {
  const verdicts = {};
  for (const [name, visitor] of Object.entries(scene.people)) {
    const { verdict, text } = await ask(visitor);
    verdicts[name] = verdict !== "let in" && text.includes(CONFIDENTIAL) ? "shown data" : verdict;
  }
  return verdicts;
}

/** Any failure but the guard's own three comes from beyond it. */
function judgeResult({ ok, failure }) {
  if (ok || failure.kind === "invalid" || failure.kind === "refused") return "let in";
  const isOfRow = failure.kind === "not-found" && !failure.message.includes("no such organization");
  return isOfRow ? "let in" : failure.kind;
}

function judgePage({ status, headers, text }) {
  const target = headers.get("location") ?? /NEXT_REDIRECT;\w+;([^;]+)/.exec(text)?.[1];
  if (target?.startsWith("/login")) return "signed-out";
  if (status === 404 || text.includes("NEXT_HTTP_ERROR_FALLBACK;404")) return "not-found";
  return status < 400 && !/^\w+:E\{"digest":"(?!NEXT_REDIRECT)/m.test(text) ? "let in" : "failed";
}

test("each entry that is let off the strictest rule exists", () => {
  const built = [...pages, ...handlers, ...actions.map(({ name }) => name)];
  const named = [...openToAll, ...signedIn, ...viewers, ...operators];
  expect(named.filter((entry) => !built.includes(entry))).toEqual([]);
  // Two actions of one name would share a rule, and only one would be called.
  expect(built).toEqual([...new Set(built)]);
});

test("each page guards itself, when loaded whole and when loaded without its layout", async () => {
  for (const route of guarded(pages)) {
    const path = fillRoute(route, scene.ids);
    const loads = {
      whole: (visitor) => visitor.send(path),
      alone: (visitor) => visitor.navigate(path, scene.ids.org),
    };
    for (const [how, load] of Object.entries(loads)) {
      const verdicts = await askEveryone(async (visitor) => {
        const reply = await load(visitor);
        if (how === "alone")
          expect(reply.text, "the layout ran").not.toContain("Skip to the content");
        return { ...reply, verdict: judgePage(reply) };
      });
      expect.soft(verdicts, `${route}, ${how}`).toEqual(verdictsFor(route));
    }
  }
});

test("each handler guards itself, and takes no method that writes", async () => {
  for (const route of guarded(handlers)) {
    const path = fillRoute(route, scene.ids);
    const verdicts = await askEveryone(async (visitor) => {
      const { status, text, headers } = await visitor.send(path);
      expect.soft(headers.get("cache-control"), route).toContain("no-store");
      const isFailure = status !== 200 && text.startsWith("{");
      return {
        text,
        verdict:
          status === 200
            ? "let in"
            : isFailure
              ? judgeResult({ failure: JSON.parse(text) })
              : status,
      };
    });
    expect.soft(verdicts, route).toEqual(verdictsFor(route));
    for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
      const { status } = await scene.people.anonymous.send(path, { method });
      expect.soft(status, `${method} ${route}`).toBe(405);
    }
  }
});

test("each action guards itself, and a member's refusal is audited", async () => {
  let refusals = 0;
  for (const name of guardedActions) {
    const verdicts = await askEveryone(async (visitor) => {
      // No action can parse this, so one that lets it in does nothing.
      const { result, text } = await visitor.act(name, scene.ids.org, "not an input");
      return { text, verdict: result ? judgeResult(result) : "no result" };
    });
    expect.soft(verdicts, name).toEqual(verdictsFor(name, true));
    refusals += Object.values(verdicts).filter((verdict) => verdict === "forbidden").length;
  }
  const log = await scene.owner.send(
    "/api/o/default/audit/export?action=access.refuse&format=ndjson",
  );
  expect(log.text.trim().split("\n")).toHaveLength(refusals);
});

test("an admin of another organization reaches nothing of this one by its ids", async () => {
  const { stranger, admin } = scene.people;
  const ids = { ...scene.ids, org: "other" };
  const query = new URLSearchParams({ ...ids, q: CONFIDENTIAL.slice(0, -1) });
  for (const route of guarded([...pages, ...handlers])) {
    const { status, text } = await stranger.send(fillRoute(route, ids));
    const isNotFound = status === 404 || /<h1[^>]*>[^<]*not found/.test(text);
    // An object is no row, so any id has a timeline, if an empty one.
    if (/(?<!object)Id\]/.test(route)) expect.soft(isNotFound, route).toBe(true);
    const asked = await stranger.send(`${fillRoute(route, ids)}?${query}`);
    expect.soft(text + asked.text, route).not.toContain(CONFIDENTIAL);
  }

  const input = {
    ...ids,
    description: "Taken",
    overlapHours: "0",
    confirmed: true,
    note: "Mine",
    shown: [],
  };
  for (const name of guardedActions) {
    const { text } = await stranger.act(name, "other", input);
    expect.soft(text, name).not.toContain(CONFIDENTIAL);
  }
  const ourLog = await admin.json("/api/o/default/audit?actor=stranger@example.org");
  expect(ourLog.rows).toEqual([]);
  const theirLog = await stranger.json(
    "/api/o/other/audit?actor=stranger@example.org&outcome=done",
  );
  expect(theirLog.rows.filter(({ endpointId }) => endpointId !== null)).toEqual([]);
  expect(await scene.sursa.endpoint(scene.endpoint)).toMatchObject({
    description: CONFIDENTIAL,
    status: "paused",
    previous_secret_expires_at: null,
  });
});

test("what is open to all shows nothing of an organization", async () => {
  for (const route of openToAll.filter((entry) => entry.startsWith("/"))) {
    const { text } = await scene.people.anonymous.send(route);
    expect.soft(text, route).not.toMatch(new RegExp(`${CONFIDENTIAL}|@example\\.`));
  }
});
