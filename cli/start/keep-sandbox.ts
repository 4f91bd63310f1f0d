import { rm } from "node:fs/promises";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import { sessionLock } from "@/server/database/session-lock";
import { adoptSandbox, isSandboxWanted } from "@/server/organizations/adopt-organizations";
import { repeat } from "@/server/worker/repeat";
import { sandboxFolder, startDemo } from "./start-demo";

/**
 * Runs the sandbox while it is wanted, with its address in `context.settings`. The owner may remove
 * it or bring it back on any replica, so the database is asked each second.
 */
export async function keepSandbox(context: Context) {
  const { settings, log } = context;
  const stopping = new AbortController();
  let demo: Awaited<ReturnType<typeof startDemo>> | null = null;
  let following: Promise<void> | undefined;

  // Each console's sandbox has a history of its own, and the mirror has room for one.
  const lock = sessionLock(settings.databaseUrl, "sandbox");
  async function holdLock() {
    if (await lock.hold()) return;
    throw new Error(
      "Another console runs the sandbox on this database. Replicas cannot share it: set SURSA_ADMIN_KEY on each, or remove the sandbox in Settings.",
    );
  }

  async function settle() {
    if (await isSandboxWanted(context)) {
      await holdLock();
      demo ??= await startDemo(settings, log);
    } else if (!settings.sursaAdminKey) {
      await demo?.stop();
      demo = null;
      await lock.release();
      await rm(sandboxFolder(settings), { recursive: true, force: true });
    }
    settings.sandbox = demo?.sandbox ?? null;
  }
  await settle();

  return {
    /** `onStart` is for whoever holds a copy of the settings. */
    follow(onStart: () => void) {
      if (settings.sursaAdminKey) return;
      following = repeat({ context, signal: stopping.signal }, SECOND, async () => {
        const wasRunning = demo !== null;
        if (wasRunning !== (await isSandboxWanted(context))) await settle();
        if (!demo) return;
        if (!wasRunning) onStart();
        await holdLock();
        await adoptSandbox(context);
      });
    },
    async stopFollowing() {
      stopping.abort();
      await following;
    },
    async stop() {
      await demo?.stop();
      await lock.release();
    },
  };
}
