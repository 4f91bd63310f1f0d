import { DAY } from "@/domain/time";

/** An endpoint whose receiver failed until Sursa exhausted a delivery and paused it. */
export async function pausedEndpoint(
  sursa,
  receiver,
  { events = 3, description = "Help center" } = {},
) {
  const endpoint = await sursa.create(receiver.url, { description });
  receiver.secrets = [endpoint.secret];
  receiver.failure = { status: 500, body: "The database is down" };
  const published = [];
  for (let made = 0; made < events; made++) published.push(await sursa.publish());
  await sursa.fastForward(4 * DAY);
  return { endpoint, published, path: `/o/default/endpoints/${endpoint.id}` };
}
