import type { Context } from "@/server/context";

export type Run = {
  /** Resolves, with the reason, however the run ends. */
  ended: Promise<unknown>;
  askToStop(): void;
  kill(): void;
};

const firstPauseMs = 500;
const longestPauseMs = 30_000;
const stopWaitMs = 8_000;

/** Launches another run whenever one ends, after a pause that grows while they keep failing. */
export function keepRunning(name: string, first: Run, launch: () => Run, log: Context["log"]) {
  let current = first;
  let pauseMs = firstPauseMs;
  let relaunch: NodeJS.Timeout | undefined;
  let isStopping = false;

  async function watch(run: Run) {
    current = run;
    const since = Date.now();
    const err = await run.ended;
    if (isStopping) return;
    if (Date.now() - since > longestPauseMs) pauseMs = firstPauseMs;
    log.error({ err }, `The ${name} stopped, and starts again in ${pauseMs / 1000} s`);
    relaunch = setTimeout(() => watch(launch()), pauseMs);
    pauseMs = Math.min(pauseMs * 2, longestPauseMs);
  }
  void watch(first);

  return {
    async stop() {
      isStopping = true;
      clearTimeout(relaunch);
      current.askToStop();
      const deadline = setTimeout(current.kill, stopWaitMs);
      await current.ended;
      clearTimeout(deadline);
    },
  };
}
