import { Hono } from "hono";
import { z } from "zod";
import { MODES } from "../receivers/modes";
import type { Receivers } from "../receivers/open-receivers";
import { Refusal } from "../refusal";
import { listEndpoints, requireEndpoint, type Endpoint } from "../store/endpoints";
import { countReceived, findReceiver, receiverUrl, setMode } from "../store/receivers";
import type { World } from "../world";
import { readBody } from "./read-input";

const change = z.object({ mode: z.coerce.string().trim().toLowerCase().pipe(z.enum(MODES)) });

export function receiverRoutes(world: World, receivers: Receivers) {
  function show({ id, url, origin }: Endpoint) {
    const receiver = findReceiver(world, origin);
    return (
      receiver && {
        endpoint_id: id,
        url,
        mode: receiver.mode,
        stored: countReceived(world, receiver),
      }
    );
  }

  return new Hono()
    .get("/", async (c) => {
      const [spare_url] = (await receivers.spares(1)).map(receiverUrl);
      const served = listEndpoints(world).flatMap((endpoint) => show(endpoint) ?? []);
      return c.json({ receivers: served, spare_url, modes: MODES });
    })
    .post("/:id", async (c) => {
      const { mode } = await readBody(c, change);
      const endpoint = requireEndpoint(world, c.req.param("id"));
      const receiver = findReceiver(world, endpoint.origin);
      if (!receiver) {
        throw new Refusal(409, "not_a_sandbox_receiver", "The sandbox does not run this receiver.");
      }
      setMode(world, receiver, mode, endpoint);
      return c.json(show(endpoint));
    });
}
