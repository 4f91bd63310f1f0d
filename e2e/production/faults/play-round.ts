import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { HOUR } from "@/domain/time";
import { ROUND_MS } from "./plan-rounds";
import { eventually } from "./start-world";
import { strike } from "./strike";

const EVENTS = 8;

/** Asks again until the console acknowledges it, as a person would with what is safe to repeat. */
const insist = (world, name, input) =>
  eventually(async () => {
    const result = await world.act(name, input);
    expect(result).toMatchObject({ ok: true });
    return result.value;
  });

async function letEventsFlow({ sursa, flaky }, { flakyMode }) {
  await sursa.post(`/sandbox/receivers/${flaky.id}`, { mode: flakyMode });
  for (let made = 0; made < EVENTS; made++) {
    await sursa.publish();
    await sursa.fastForward(5 * HOUR);
    await sleep(ROUND_MS / EVENTS);
  }
}

/** Each is asked for once. `entry` is what tells its audit entry from all others. */
function actionsOf({ sound, flaky }, { number }) {
  // Longer than the time that a round skips.
  const overlapHours = "168";
  const description = `Round ${number}`;
  const on = ({ id }) => ({ endpointId: String(id) });
  return [
    ...sound.map((endpoint) => ({
      name: "rotateSecretAction",
      input: { ...on(endpoint), overlapHours, confirmed: true },
      entry: { ...on(endpoint), action: "secret.rotate" },
    })),
    ...[...sound, flaky].map((endpoint) => ({
      name: "editEndpointAction",
      input: { ...on(endpoint), description },
      entry: { ...on(endpoint), action: "endpoint.edit" },
    })),
    {
      name: "resumeEndpointAction",
      input: on(flaky),
      entry: { ...on(flaky), action: "endpoint.resume" },
    },
  ];
}

/** A replay stops when it loses track of several items in a row, and a person has it go on. */
const finishReplay = (world, jobId) =>
  world.withDatabase((db) =>
    eventually(async () => {
      const include = { endpoint: true, items: { where: { state: "planned" }, take: 1 } };
      const parts = await db.jobPart.findMany({ where: { jobId }, include });
      for (const { outcome, endpoint, items } of parts) {
        if (outcome !== "stopped" || items.length === 0) continue;
        await world.act("continueJobAction", { jobId, endpointId: endpoint.sursaId });
      }
      expect(parts).toMatchObject(
        world.sound.map(() => ({ step: "done", note: null, outcome: "finished" })),
      );
    }),
  );

/** Plays one round to the end of its replay, and gives what the person was told. */
export async function playRound(world, plan, count) {
  const { sursa } = world;
  const startedAt = Date.now();
  const preview = await insist(world, "previewReplayAction", { deliveries: world.replayed });
  const { jobId } = preview;
  for (const fault of plan.faults) await sursa.post("/sandbox/faults", fault);
  await insist(world, "startReplayAction", { jobId, withPoison: false });

  async function strikeInTurn() {
    for (const blow of plan.blows) {
      await sleep(blow.afterMs);
      count(`console: ${await strike(world, blow)}`);
    }
  }
  const asking = actionsOf(world, plan).map(async (action, place) => {
    await sleep(plan.moments[place]);
    // Asking a console that is still starting would test nothing.
    await eventually(() => fetch(`${world.app.url}/api/health`, { method: "HEAD" }));
    return { ...action, result: await world.act(action.name, action.input) };
  });
  const [actions] = await Promise.all([
    Promise.all(asking),
    letEventsFlow(world, plan),
    strikeInTurn(),
  ]);
  await finishReplay(world, jobId);

  const { faults: unspent } = await sursa.get("/sandbox/faults");
  await sursa.call("DELETE", "/sandbox/faults");
  for (const fault of plan.faults) count(`Sursa: ${fault.kind}`, fault.count);
  for (const fault of unspent) count(`Sursa: ${fault.kind}`, -fault.count);
  return { startedAt, preview, actions };
}
