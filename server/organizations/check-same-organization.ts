import { succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { unsealKey } from "@/server/secrets/sealed-key";
import type { SursaClient, SursaFailure } from "@/server/sursa/sursa-client";
import { sursaFor } from "./sursa-for";

/** What a key sees at Sursa. No call names the key's organization, so this has to show it. */
export type KeyView = {
  sursaOrgId: string | null;
  list: Awaited<ReturnType<SursaClient["listEndpoints"]>>;
};

export async function readKeyView(sursa: SursaClient): Promise<Result<KeyView, SursaFailure>> {
  const feed = await sursa.listEvents({});
  if (!feed.ok) return feed;
  const sursaOrgId = feed.value.rows.find((event) => event.orgId !== null)?.orgId ?? null;
  return succeed({ sursaOrgId, list: await sursa.listEndpoints() });
}

const knownEndpoints = (db: Transaction, { id }: Organization) =>
  db.endpoint.findMany({
    where: { organizationId: id, deletedAt: null },
    select: { sursaId: true, url: true },
  });

/** Why the view must be of another Sursa organization than this one, or null. */
export async function whyAnotherView(
  db: Transaction,
  organization: Organization,
  { sursaOrgId: theirs, list }: KeyView,
) {
  const ours = organization.sursaOrgId;
  if (theirs && ours) {
    return theirs === ours
      ? null
      : `it belongs to Sursa organization ${theirs}, and the history here is of organization ${ours}`;
  }

  // With no event to name the organization, its endpoints have to.
  const known = await knownEndpoints(db, organization);
  if (!list.ok || list.value.next.kind !== "end" || known.length === 0) return null;
  const listed = new Set(list.value.rows.map(({ id }) => id));
  return known.some(({ sursaId }) => listed.has(sursaId))
    ? null
    : "it sees none of the endpoints whose history is kept here";
}

/**
 * Why the organization's new key must be another Sursa organization's, or null. When Sursa cannot
 * be asked just now, sync makes the same check on the feed before it writes anything.
 */
export async function whyAnotherOrganization(context: Context, organization: Organization) {
  const view = await readKeyView(sursaFor(context, organization, "person"));
  return view.ok ? whyAnotherView(context.db, organization, view.value) : null;
}

type Candidate = { key: string; view: KeyView | null; exceptId?: number };

/** The organization of this console that the key belongs to already, if any. */
export async function findTwin(
  db: Transaction,
  consoleSecret: string,
  { key, view, exceptId }: Candidate,
) {
  const listed = view?.list.ok ? view.list.value.rows : [];
  async function isTwin(other: Organization) {
    if (unsealKey(other.sealedKey, consoleSecret) === key) return true;
    if (view?.sursaOrgId && other.sursaOrgId) return view.sursaOrgId === other.sursaOrgId;
    // Ids may count from 1 in each organization, so an id alone proves nothing.
    const urls = new Map((await knownEndpoints(db, other)).map((row) => [row.sursaId, row.url]));
    return listed.some(({ id, url }) => urls.get(id) === url);
  }
  const others = await db.organization.findMany({
    where: { kind: "sursa", removedAt: null, id: { not: exceptId } },
  });
  for (const other of others) if (await isTwin(other)) return other;
  return null;
}
