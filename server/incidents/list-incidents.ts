import { diagnose } from "@/domain/diagnosis/diagnose";
import { noteSharedHosts } from "@/domain/diagnosis/shared-host";
import { needsAttention, severity } from "@/domain/endpoint-state";
import { forecast } from "@/domain/forecast";
import type { Incident } from "@/domain/incident";
import type { Endpoint, Prisma } from "@/server/database/generated/sqlite/client";
import { endpointSummarizer, withQueue } from "@/server/endpoints/summarize-endpoint";
import type { Scope } from "@/server/scope";
import { symptomReader } from "./read-symptoms";

/** Wider than `needsAttention`, but it spares loading the many endpoints that are plainly well. */
const mayBeTroubled = ({ organization }: Scope): Prisma.EndpointWhereInput => ({
  organizationId: organization.id,
  deletedAt: null,
  OR: [
    { status: { notIn: ["active", ""] } },
    { consecutiveFailures: { gt: 0 } },
    { failureStreak: { gt: 0 } },
    { exhaustedCount: { gt: 0 } },
    { headId: { not: null } },
  ],
});

const hostOf = (url: string) => URL.parse(url)?.host ?? "";

const worstFirst = (a: Incident, b: Incident) =>
  severity(a.endpoint) - severity(b.endpoint) || a.since - b.since;

async function findTroubled(scope: Scope, among: Prisma.EndpointWhereInput) {
  const [rows, summarize] = await Promise.all([
    scope.db.endpoint.findMany({
      where: { ...among, ...mayBeTroubled(scope) },
      include: withQueue,
      orderBy: { id: "asc" },
    }),
    endpointSummarizer(scope),
  ]);
  const found = await Promise.all(
    rows.map(async (row) => ({ row, endpoint: await summarize(row) })),
  );
  return found.filter(({ endpoint }) => needsAttention(endpoint));
}

async function readIncidents(scope: Scope, among: Prisma.EndpointWhereInput): Promise<Incident[]> {
  const troubled = await findTroubled(scope, among);
  if (troubled.length === 0) return [];
  const readSymptoms = await symptomReader(
    scope,
    troubled.map(({ row }) => row),
  );
  const incidents = troubled.map(async ({ row, endpoint }): Promise<Incident> => {
    const { symptoms, response, statusSince } = await readSymptoms(row, endpoint);
    const undelivered = symptoms.leftBehind ?? endpoint.head;
    const diagnosis = diagnose(symptoms);
    return {
      endpoint,
      host: hostOf(row.url),
      since: endpoint.failingSince ?? undelivered?.createdAt ?? statusSince,
      diagnosis,
      forecast: forecast(endpoint, diagnosis.cause, symptoms.now),
      response,
    };
  });
  return noteSharedHosts(await Promise.all(incidents)).sort(worstFirst);
}

/** One incident for each troubled endpoint, worst first, worked out afresh from the mirror. */
export const listIncidents = (scope: Scope) => readIncidents(scope, {});

/** One endpoint's incident, as the list has it. Its diagnosis takes in the others on its host. */
export async function readIncident(scope: Scope, { sursaId, url }: Endpoint) {
  const others = await scope.db.endpoint.findMany({
    where: mayBeTroubled(scope),
    select: { id: true, url: true },
  });
  const ids = others.filter((other) => hostOf(other.url) === hostOf(url)).map(({ id }) => id);
  const incidents = await readIncidents(scope, { id: { in: ids } });
  return incidents.find(({ endpoint }) => endpoint.id === sursaId) ?? null;
}
