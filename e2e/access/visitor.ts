import { encodeReply } from "next/dist/compiled/react-server-dom-webpack/client.edge.js";
import { fillRoute, readEntries } from "./entries";

const { actions } = readEntries();

export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Someone's browser, less the pages: it sends what Next's client would, and keeps every reply. */
export function newVisitor({ url, ids, replies }) {
  const cookies = new Map();

  async function send(path, { headers, ...request } = {}) {
    const cookie = [...cookies.values()].join("; ");
    const response = await fetch(url + path, {
      redirect: "manual",
      ...request,
      headers: { cookie, origin: url, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      cookies.set(line.split("=")[0], line.split(";")[0]);
    }
    const reply = {
      path,
      status: response.status,
      headers: response.headers,
      text: await response.text(),
    };
    replies.push(reply);
    return reply;
  }

  return {
    send,
    json: async (path) => JSON.parse((await send(path)).text),

    /** A click on a link within an organization. Next then renders the page without its layout. */
    async navigate(path, org) {
      const elsewhere = ["elsewhere", { children: ["__PAGE__", {}] }];
      const tree = [
        "",
        { children: ["o", { children: [["org", org, "d", null], { children: elsewhere }] }] },
      ];
      const headers = {
        rsc: "1",
        "next-router-state-tree": encodeURIComponent(JSON.stringify(tree)),
      };
      const reply = await send(path, { headers });
      // Next sends the request on to an address with a digest of these headers.
      const next = reply.headers.get("location");
      return next?.includes("_rsc") ? send(next, { headers }) : reply;
    },

    /** Calls a server action. `result` is the Result that it returned, if it did. */
    async act(name, ...args) {
      const { id, routes } = actions.find((action) => action.name === name);
      const reply = await send(fillRoute(routes[0], ids), {
        method: "POST",
        headers: { "next-action": id },
        body: await encodeReply(args),
      });
      return { ...reply, result: JSON.parse(/^\w+:(\{"ok":.*)$/m.exec(reply.text)?.[1] ?? "null") };
    },
  };
}
