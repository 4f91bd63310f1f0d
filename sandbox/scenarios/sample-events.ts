import type { EventDraft } from "../store/events";
import type { World } from "../world";
import { CARDS, QUESTIONS } from "./sample-content";

const draft = (type: string, kind: string, id: string, fields: object): EventDraft => ({
  type,
  object: JSON.stringify({ type: kind, id }),
  data: JSON.stringify({ [kind]: { id, ...fields } }),
});

/** Something that could happen next in the knowledge base. */
export function sampleEvent(world: World) {
  const { random } = world;
  const roll = random.fraction();
  if (roll < 0.64) return nextCardEvent(world);
  if (roll < 0.76) {
    const [name] = random.pick(CARDS);
    const change = random.pick(["cards_reordered", "description_edited", "access_changed"]);
    return draft("collection.updated", "collection", name.toLowerCase(), { name, change });
  }
  const type = roll < 0.88 ? "question.unanswered" : "question.answered";
  return draft(type, "question", `q${random.hex(6)}`, {
    text: random.pick(QUESTIONS),
    asked_in: random.pick(["chat", "search", "help_center"]),
  });
}

/** A card's story goes on from its last event, so it also holds together across a restart. */
function nextCardEvent({ store, random }: World) {
  const card = random.pick(CARDS);
  const [collection, title, text] = card;
  const id = `c${101 + CARDS.indexOf(card)}`;
  const last = store.get<{ type: string; version: unknown }>(
    `SELECT type, data ->> '$.card.version' AS version FROM events
     WHERE object = ? ORDER BY position DESC LIMIT 1`,
    JSON.stringify({ type: "card", id }),
  );
  const roll = random.fraction();
  const change = roll < 0.68 ? "updated" : roll < 0.91 ? "verified" : "archived";
  const action = !last || last.type === "card.archived" ? "published" : change;
  const edits = action === "published" || action === "updated" ? 1 : 0;
  return draft(`card.${action}`, "card", id, {
    title,
    collection,
    version: (Number(last?.version) || 0) + edits,
    status: action === "updated" ? "needs_review" : action,
    text,
  });
}

/** Holds 2^53 + 1, the first whole number that JSON.parse gets wrong. */
export const BIG_NUMBER_EVENT: EventDraft = {
  type: "card.updated",
  object: '{"type":"card","id":"c100"}',
  data: `{"card":{"id":"c100","title":"Price list imported from the ledger","collection":"Billing","version":2,"status":"needs_review","text":"Prices follow the ledger, and are imported every night.","source_record_id":9007199254740993}}`,
};

/** No other event is about its card, so nothing overtakes it and Recover sends it again. */
export const ONE_OFF_EVENT = draft("card.published", "card", "c99", {
  title: "Renewal discounts for the coming quarter",
  collection: "Sales",
  version: 1,
  status: "published",
  text: "Offer up to 10% on a renewal of two years. Anything more needs the sales lead.",
});
