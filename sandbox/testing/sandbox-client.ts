export const KEY = "sandbox-test-key";

/** Calls to a sandbox over HTTP. A string body is sent as it is. */
export function sandboxClient(url) {
  async function call(method, path, body?, headers?) {
    const response = await fetch(url + path, {
      method,
      headers: { Authorization: `Bearer ${KEY}`, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      text,
      get json() {
        return JSON.parse(text);
      },
    };
  }
  async function succeed(method, path, body?) {
    const reply = await call(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.text}`);
    return reply.json;
  }
  const get = (path) => succeed("GET", path);
  const post = (path, body?) => succeed("POST", path, body);

  /** Every row of a list, oldest first. */
  async function walk(path) {
    const rows = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await get(`${path}?limit=200&cursor=${cursor}`);
      rows.push(...page.data);
      cursor = page.next_cursor;
    }
    return rows.reverse();
  }

  return {
    call,
    get,
    post,
    walk,
    create: (url, fields?) => post("/v1/webhooks", { url, events: ["*"], ...fields }),
    publish: (type = "card.updated", data = { card: { id: "c1" } }) =>
      post("/sandbox/events", { type, object: { type: "card", id: "c1" }, data }),
    /** With no time given, it waits for whatever is due already. */
    fastForward: (ms = 0) => post("/sandbox/fast-forward", { seconds: ms / 1000 }),
    endpoint: ({ id }) => get(`/v1/webhooks/${id}`),
    deliveries: ({ id }) => walk(`/v1/webhooks/${id}/deliveries`),
    act: ({ id }, action, body?) => post(`/v1/webhooks/${id}/${action}`, body),
  };
}
