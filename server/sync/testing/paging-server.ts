import { onTestFinished } from "vitest";
import { serveOnLoopback } from "@/sandbox/loopback-server";

const iso = (at) => new Date(at).toISOString();

/**
 * A Sursa with one endpoint, `w1`, whose queue a test moves by hand, and whose lists page in any
 * of the ways that the real one might. `paging` may be changed while it runs.
 */
export async function startPagingServer(given = {}) {
  const paging = {
    size: 10,
    oldestFirst: false,
    /** key, offset, stuck (never advances) or circular. */
    cursors: "key",
    /** Every other page is empty, yet has a cursor. */
    emptyPages: false,
    missing: [],
    show: (delivery) => delivery,
    ...given,
  };
  const endpoints = [{ id: "w1", url: "https://receiver.example/", status: "active" }];
  const [deliveries, events, calls] = [[], [], []];
  let [clock, made, epoch] = [Date.now() - 3_600_000, 0, 0];

  function page(all, cursor) {
    const rows = paging.oldestFirst ? all : all.toReversed();
    const [from, mark, isEmpty] = cursor ? JSON.parse(cursor) : [epoch, null, false];
    if (from !== epoch) return [410, { error: { code: "expired", message: "Cursor expired." } }];
    const next = (mark, isEmpty) => JSON.stringify([epoch, mark, isEmpty]);
    if (isEmpty) return [200, { data: [], next_cursor: next(mark, false) }];

    const isOffset = paging.cursors === "offset";
    const start = isOffset ? (mark ?? 0) : rows.findIndex((row) => row.id === mark) + 1;
    const end = start + paging.size;
    const data = rows.slice(start, end);
    if (end >= rows.length) return [200, { data, next_cursor: null }];
    if (cursor && paging.cursors === "stuck") return [200, { data, next_cursor: cursor }];
    const last =
      paging.cursors === "circular" && start > paging.size ? rows[paging.size - 1] : data.at(-1);
    return [200, { data, next_cursor: next(isOffset ? end : last.id, paging.emptyPages) }];
  }

  function answer({ pathname, searchParams }) {
    const cursor = searchParams.get("cursor");
    const since = Date.parse(searchParams.get("created_since")) || 0;
    if (paging.missing.includes(pathname)) return [404, {}];
    if (pathname === "/v1/webhooks") return page(endpoints, cursor);
    if (pathname === "/v1/webhooks/w1") return [200, endpoints[0]];
    if (pathname === "/v1/webhooks/w1/deliveries")
      return page(deliveries.flatMap(paging.show), cursor);
    if (pathname !== "/v1/webhook-events") return page([], cursor);
    return page(
      events.filter((event) => !(Date.parse(event.created_at) < since)),
      cursor,
    );
  }

  const server = await serveOnLoopback(0, (request, response) => {
    const url = new URL(request.url, "http://localhost");
    calls.push(url.pathname);
    const [status, body] = answer(url);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  onTestFinished(server.close);

  function addEvent(at) {
    const event = { id: `evt_${++made}`, type: "card.updated", created_at: iso(at), org_id: 1 };
    events.splice(
      events.findLastIndex((other) => other.created_at <= event.created_at) + 1,
      0,
      event,
    );
    return event;
  }

  function attempt(delivery, status_code) {
    delivery.attempts.push({ started_at: iso((clock += 10)), status_code });
    if (status_code === 200) delivery.status = "succeeded";
    else if (delivery.attempts.length % 9 === 0) delivery.status = "exhausted";
  }

  return {
    url: `http://127.0.0.1:${server.port}`,
    paging,
    endpoints,
    deliveries,
    events,
    calls,
    addEvent,
    attempt,
    expireCursors: () => epoch++,
    enqueue(count) {
      for (let i = 0; i < count; i++) {
        const { id: event_id, created_at } = addEvent((clock += 10));
        const [id, sequence] = [`d${made}`, made];
        deliveries.push({ id, event_id, sequence, created_at, status: "pending", attempts: [] });
      }
    },
    /** Makes the next attempts of the queue. */
    run(count, status_code) {
      for (let i = 0; i < count; i++) {
        attempt(
          deliveries.find((delivery) => delivery.status === "pending"),
          status_code,
        );
      }
    },
  };
}
