import { consoleOnSandbox } from "@/server/sync/testing/console-on-sandbox";
import { syncUntilSettled } from "@/server/sync/testing/sync-until-settled";
import { listIncidents } from "../list-incidents";

/** A console on a sandbox, with an admin's scope. The two share `now`, if one is given. */
export async function consoleWithIncidents(options = {}) {
  const world = await consoleOnSandbox(options);
  const context = Object.assign(world.context, { now: options.now ?? Date.now });
  const { organization } = world;
  const actor = { kind: "person", userId: 1, email: "admin@example.com", address: "127.0.0.1" };
  const scope = { ...context, organization, actor, role: "admin" };
  return {
    ...world,
    scope,
    async incidents() {
      await syncUntilSettled(context, organization);
      return listIncidents(scope);
    },
  };
}
