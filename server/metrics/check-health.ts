import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";

const PATIENCE = 3 * SECOND;

/** Whether the database answers. Sursa has no say: the console is most needed when that is down. */
export function isHealthy({ db }: Context) {
  const answers = db.organization.findFirst({ select: { id: true } }).then(
    () => true,
    () => false,
  );
  return Promise.race([answers, sleep(PATIENCE, false, { ref: false })]);
}
