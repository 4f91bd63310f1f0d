const line = (...parts) => parts.join(" ");

/** One line for each row, here and at Sursa. `walk` gives all of a list, oldest first. */
export async function compareMirror(db, walk) {
  const theirs = (await walk("/v1/webhook-events")).map((event) => line(event.id, event.type));
  for (const { id, status, url, description } of await walk("/v1/webhooks")) {
    const rows = await walk(`/v1/webhooks/${id}/deliveries`);
    const pending = rows.filter((row) => row.status === "pending");
    theirs.push(line(id, status, url, description, pending.length, pending[0]?.id));
    for (const row of rows) {
      const attempts = row.attempts.map((each) => [Date.parse(each.started_at), each.status_code]);
      theirs.push(line(id, row.id, row.event_id, row.status, attempts.sort()));
    }
  }

  const ours = (await db.event.findMany()).map((event) => line(event.sursaId, event.type));
  const include = { head: true, deliveries: { include: { attempts: true } } };
  for (const endpoint of await db.endpoint.findMany({ where: { deletedAt: null }, include })) {
    const { sursaId: id, status, url, description, pendingCount, head } = endpoint;
    ours.push(line(id, status, url, description, pendingCount, head?.sursaId));
    for (const row of endpoint.deliveries) {
      const attempts = row.attempts.map((each) => [each.startedAt, each.statusCode]);
      ours.push(line(id, row.sursaId, row.eventId, row.status, attempts.sort()));
    }
  }
  return { ours: ours.sort(), theirs: theirs.sort() };
}
