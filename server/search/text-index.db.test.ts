import { expect, test } from "vitest";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaEvent } from "@/server/mirror/testing/sursa-rows";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { idInKey } from "./index-terms";
import { everyKey, matchIndex } from "./match-index";
import { unindexEvents } from "./text-index";

test("the index follows the mirror, and forgets what is removed", async () => {
  const context = await testContext();
  const { db } = context;
  const [ours, theirs] = [
    await addOrganization(context, "key"),
    await addOrganization(context, "key", "other"),
  ];
  const see = ({ id }, ...numbers) => {
    const events = numbers.map((n) => sursaEvent(n, { json: '{"title":"Holiday"}' }));
    return recordSighting(context, id, { kind: "events", at: 1, events });
  };
  async function found() {
    const range = { ...everyKey, order: "desc", take: 10 };
    const keys = await matchIndex(context, [{ terms: ["holiday"] }], range);
    const events = await db.event.findMany();
    return keys.map((key) => events.find(({ id }) => id === idInKey(key))?.sursaId);
  }

  await see(ours, 3, 4);
  await see(ours, 1, 3);
  await see(theirs, 2);
  expect(await found()).toEqual(["evt_4", "evt_3", "evt_2", "evt_1"]);

  await unindexEvents(
    db,
    await db.event.findMany({ where: { sursaId: { in: ["evt_3", "evt_1"] } } }),
  );
  expect(await found()).toEqual(["evt_4", "evt_2"]);
});
