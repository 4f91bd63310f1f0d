import { formatCount } from "@/domain/count";
import type { DeliveryPage } from "@/domain/delivery";
import { paths } from "@/domain/paths";
import { formOf, newVisitor } from "@/e2e/access/visitor";
import { admin } from "@/e2e/support/run-console";
import { percentile, timed, type Figure } from "../figure";
import { findSampleEndpoints } from "../sample-endpoints";
import { openWorld, sizes, type World } from "../world";

const RUNS = 7;
const ORG = "default";

/** The median time of each server action, from the request to its reply. */
async function timeActions(world: World) {
  const visitor = newVisitor({
    url: world.app.url,
    ids: { org: ORG, endpointId: "-", deliveryId: "-", jobId: "0", eventId: "-", objectId: "-" },
    replies: [],
  });
  const samples = new Map<string, number[]>();
  async function call(name: string, ...args: unknown[]) {
    let reply;
    const took = await timed(async () => (reply = await visitor.act(`${name}Action`, ...args)));
    if (reply.result?.ok === false || reply.status >= 400)
      throw new Error(`${name}: ${reply.text}`);
    samples.set(name, [...(samples.get(name) ?? []), took]);
    return reply.result?.value;
  }
  const act = (name: string, input: object) => call(name, ORG, input);

  const { healthy } = await findSampleEndpoints(world);
  const { rows } = await world.json<DeliveryPage>(
    `/api${paths.endpoint(ORG, healthy.id)}/deliveries?state=delivered`,
  );
  for (let run = 0; run < RUNS; run++) {
    await call("signIn", null, formOf(admin));
    const { spare_url: url } = await world.sursa.get("/sandbox/receivers");
    const eventTypes = { picked: ["card.*"], typed: "" };
    const form = { url, description: "", eventTypes, payload: "full", formId: crypto.randomUUID() };
    const { endpointId } = await act("createEndpoint", form);
    await act("editEndpoint", { endpointId, description: "Edited" });
    await act("sendTest", { endpointId });
    await act("resumeEndpoint", { endpointId });
    await act("rotateSecret", { endpointId, overlapHours: "24", confirmed: true });
    await act("revokePreviousSecret", { endpointId });
    await act("deleteEndpoint", { endpointId });
    await act("redeliver", { endpointId: healthy.id, deliveryId: rows[run]?.id });
    const deliveries = rows.map(({ endpointId, id }) => ({ endpointId, id }));
    await act("previewReplay", { deliveries });
    await act("inviteMember", { email: "invited@example.com", role: "viewer" });
  }
  return new Map([...samples].map(([name, times]) => [name, percentile(times, 0.5)]));
}

export async function run() {
  const figures: Figure[] = [];
  for (const deliveries of [sizes.small, sizes.large]) {
    const world = await openWorld({ deliveries });
    for (const [name, value] of await timeActions(world).finally(world.close)) {
      figures.push({ name: `${name} at ${formatCount(deliveries)}`, value, unit: "ms" });
    }
  }
  return figures.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
