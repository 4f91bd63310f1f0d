import { pageOf, type Dialect } from "./dialect";
import { serve, type Answer, type Handler, type Received } from "./serve";
import { newSecret, smallWorld, type Delivery, type Endpoint } from "./small-world";

const refuse = (status: number, message: string): Answer => ({
  status,
  json: { error: { code: "refused", message } },
});
const notFound = refuse(404, "Not found");

/**
 * A Sursa with the nine documented calls and nothing else, written apart from the sandbox. Tests
 * set the scene through `addEndpoint`, `publish`, `retry` and an endpoint's `answers`.
 */
export async function startNineCallSursa(dialect: Dialect = {}) {
  const key = "sursa_nine_call_key";
  const world = smallWorld(dialect);
  const created = new Map<unknown, Answer>();
  const { rewrite = (_, row) => row } = dialect;
  const id = (text: string) => (dialect.numericIds ? BigInt(text) : text);
  const optional = (fields: object) => (dialect.withoutOptionalFields ? {} : fields);
  let cursorEpoch = 0;
  let intercept: ((request: Received) => Answer | undefined) | undefined;

  const showEndpoint = (endpoint: Endpoint, extra = {}) =>
    rewrite("endpoint", {
      id: id(endpoint.id),
      url: endpoint.url,
      status: endpoint.status,
      ...optional({
        description: endpoint.description,
        events: endpoint.events,
        consecutive_failures: endpoint.failures,
        previous_secret_expires_at: endpoint.previousSecretExpiresAt,
      }),
      ...extra,
    });

  const showAttempt = ({ startedAt, code }: Delivery["attempts"][number], index: number) =>
    rewrite("attempt", {
      started_at: startedAt,
      status_code: code,
      ...optional({ attempt: index + 1, duration_ms: 12, response_body: `Answered ${code}` }),
    });

  function showDelivery({ event, ...delivery }: Delivery) {
    const attempts = delivery.attempts.map(showAttempt);
    return rewrite("delivery", {
      id: id(delivery.id),
      event_id: event.id,
      status: delivery.status,
      attempts: dialect.reversed ? attempts.reverse() : attempts,
      ...optional({
        event_type: event.type,
        sequence: delivery.sequence,
        created_at: delivery.createdAt,
      }),
    });
  }

  function create({ headers, body = {} }: Received): Answer {
    const { url, description, events } = body as Endpoint;
    if (!url?.startsWith("https://")) return refuse(422, "url must use https");
    const known = created.get(headers["idempotency-key"]);
    if (known) return known;
    const endpoint = world.addEndpoint({ url, description, events });
    const answer = { status: 201, json: showEndpoint(endpoint, { secret: endpoint.secret }) };
    created.set(headers["idempotency-key"], answer);
    return answer;
  }

  function feed({ query }: Received, eventId?: string): Answer {
    const since = Date.parse(query.get("created_since") ?? "") || 0;
    const rows = world.events
      .filter((event) => (eventId ? event.id === eventId : Date.parse(event.created_at) >= since))
      .map((event) => rewrite("event", event));
    if (!eventId) return pageOf(rows, query, dialect, cursorEpoch);
    return rows[0] ? { json: rows[0] } : notFound;
  }

  function onEndpoint(endpoint: Endpoint, call: string, request: Received, deliveryId?: string) {
    switch (call) {
      case "GET deliveries": {
        const isListed = ({ attempts }: Delivery) => !dialect.hidesWaiting || attempts.length > 0;
        const rows = endpoint.deliveries.filter(isListed).map(showDelivery);
        return pageOf(rows, request.query, dialect, cursorEpoch);
      }
      case "POST deliveries redeliver": {
        const delivery = endpoint.deliveries.find(({ id }) => id === deliveryId);
        if (!delivery) return notFound;
        if (delivery.status === "pending") return refuse(409, "It is still in the queue");
        return { status: 202, json: showDelivery(world.redeliver(endpoint, delivery)) };
      }
      case "POST test":
        return { json: showAttempt({ startedAt: world.tick(), code: endpoint.answers }, 0) };
      case "POST resume":
        if (endpoint.status === "disabled") return refuse(409, "It is disabled");
        Object.assign(endpoint, { status: "active", failures: 0 });
        world.retry(endpoint);
        return { json: showEndpoint(endpoint) };
      case "POST rotate-secret": {
        const hours = Number(request.body?.overlap_hours ?? 24);
        if (!(hours >= 0 && hours <= 168)) return refuse(422, "overlap_hours is 0 to 168");
        const end = new Date(Date.now() + hours * 3_600_000).toISOString();
        endpoint.secret = newSecret();
        endpoint.previousSecretExpiresAt = hours > 0 ? end : null;
        return { json: showEndpoint(endpoint, { secret: endpoint.secret }) };
      }
      case "POST revoke-previous-secret":
        endpoint.previousSecretExpiresAt = null;
        return { json: showEndpoint(endpoint) };
      default:
        return notFound;
    }
  }

  const handle: Handler = (request) => {
    const { method, path, query, headers } = request;
    if (headers.authorization !== `Bearer ${key}`) return refuse(401, "Unknown key");
    const [list, rowId, action, deliveryId, verb] = path.split("/").slice(2);
    if (list === "webhook-events" && method === "GET") return feed(request, rowId);
    if (list !== "webhooks") return notFound;
    if (!rowId && method === "POST") return create(request);
    if (!rowId && dialect.listsEndpoints) {
      const rows = world.endpoints.map((endpoint) => showEndpoint(endpoint));
      return pageOf(rows, query, dialect, cursorEpoch);
    }
    if (!rowId) return { status: 405 };
    const endpoint = world.endpoints.find(({ id }) => id === rowId);
    const call = [method, action, verb].filter(Boolean).join(" ");
    return endpoint ? onEndpoint(endpoint, call, request, deliveryId) : notFound;
  };

  return {
    ...(await serve((request, response) => intercept?.(request) ?? handle(request, response))),
    ...world,
    key,
    expireCursors: () => void cursorEpoch++,
    /** Answers in Sursa's place wherever `answer` gives something. Call it bare to stop. */
    intercept: (answer?: typeof intercept) => void (intercept = answer),
  };
}
