import { expect, onTestFinished, test, vi } from "vitest";
import { keepRunning } from "./keep-running";

function supervise({ obeys = true } = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const runs = [];
  function launch() {
    let end;
    const ended = new Promise((resolve) => (end = resolve));
    runs.push({ ended, end, askToStop: () => obeys && end(), kill: vi.fn(end) });
    return runs.at(-1);
  }
  return { runs, ...keepRunning("worker", launch(), launch, { error() {} }) };
}

test("a run that ends is launched again, later each time", async () => {
  const { runs } = supervise();

  runs[0].end();
  await vi.advanceTimersByTimeAsync(500);
  runs[1].end();
  await vi.advanceTimersByTimeAsync(999);
  expect(runs).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(1);
  expect(runs).toHaveLength(3);
});

test("nothing is launched after a stop, even one during the pause", async () => {
  const { runs, stop } = supervise();
  runs[0].end();
  await vi.advanceTimersByTimeAsync(1);

  await stop();
  await vi.runAllTimersAsync();

  expect(runs).toHaveLength(1);
});

test("a run that will not stop is killed", async () => {
  const { runs, stop } = supervise({ obeys: false });

  await Promise.all([stop(), vi.runAllTimersAsync()]);

  expect(runs[0].kill).toHaveBeenCalledOnce();
});
