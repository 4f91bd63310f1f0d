import { lanes, rankOf, type Reason, stronger } from "./reasons";
import type { Task } from "./walk-list";

type Entry = {
  key: string;
  reason: Reason;
  start: (reason: Reason) => Task;
  task: Task | null;
  /** It was asked for again after it began, so what it has read may be too old. */
  again: Reason | null;
  askedInCycle: number;
  turn: number;
  steps: number;
  failures: number;
  restsUntilCycle: number;
};

/** After this many calls, a long reading lets its peers go first. */
const STEPS_PER_TURN = 5;
const LONGEST_REST_CYCLES = 6;
/** Urgent work never waits for a call of other work to end. */
const URGENT_SLOTS = 2;

/** Runs tasks a call at a time, the most urgent first, with several calls in flight. */
export class Scheduler {
  readonly #entries = new Map<string, Entry>();
  readonly #running = new Map<Entry, Promise<void>>();
  #cycle = 0;
  #turn = 0;
  #isOpen = false;

  constructor(
    private readonly slots: number,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Asks for a task. There is one for each key, which takes the strongest reason given. */
  request(key: string, reason: Reason, start: Entry["start"]) {
    const entry = this.#entries.get(key);
    if (!entry) {
      const fresh = { task: null, again: null, steps: 0, failures: 0, restsUntilCycle: 0 };
      this.#entries.set(key, { key, reason, start, ...fresh, ...this.#lastInLine() });
    } else {
      if (entry.task) entry.again = stronger(reason, entry.again);
      if (lanes[reason] === "urgent") entry.restsUntilCycle = 0;
      entry.reason = stronger(reason, entry.reason);
    }
    // Later, so that everything asked for in one go is ranked together.
    queueMicrotask(() => this.#fillSlots());
  }

  has(key: string) {
    return this.#entries.has(key);
  }

  cancel(key: string) {
    this.#entries.delete(key);
  }

  /** Starts a cycle. After a halt, what failed during the trouble gets its next try at once. */
  open() {
    this.#cycle++;
    if (!this.#isOpen) for (const entry of this.#entries.values()) entry.restsUntilCycle = 0;
    this.#isOpen = true;
    this.#fillSlots();
  }

  halt() {
    this.#isOpen = false;
  }

  /** Resolves when nothing can go on before the next cycle. */
  async idle() {
    this.#fillSlots();
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  #lastInLine() {
    return { askedInCycle: this.#cycle, turn: this.#turn++ };
  }

  #fillSlots() {
    for (let entry; this.#isOpen && (entry = this.#pick());) {
      const picked = entry;
      const step = this.#step(picked).finally(() => {
        this.#running.delete(picked);
        this.#fillSlots();
      });
      this.#running.set(picked, step);
    }
  }

  #pick() {
    const busy = [...this.#running.keys()].map((entry) => lanes[entry.reason]);
    const urgent = busy.filter((lane) => lane === "urgent").length;
    const next = this.#firstOfEachLane();
    if (next.urgent && (urgent < URGENT_SLOTS || busy.length < this.slots)) return next.urgent;
    if (busy.length >= this.slots) return undefined;
    return busy.includes("background")
      ? (next.live ?? next.background)
      : (next.background ?? next.live);
  }

  #firstOfEachLane() {
    const first: Partial<Record<(typeof lanes)[Reason], Entry>> = {};
    const place = ({ reason, askedInCycle }: Entry) =>
      rankOf(reason) + (lanes[reason] === "live" ? askedInCycle : 0);
    for (const entry of this.#entries.values()) {
      if (this.#running.has(entry) || entry.restsUntilCycle > this.#cycle) continue;
      const best = first[lanes[entry.reason]];
      if (!best || (place(entry) - place(best) || entry.turn - best.turn) < 0) {
        first[lanes[entry.reason]] = entry;
      }
    }
    return first;
  }

  async #step(entry: Entry) {
    try {
      entry.task ??= entry.start(entry.reason);
      const step = await entry.task.next();
      if (step.done) return this.#finish(entry);
      if (typeof step.value !== "string") return this.#backOff(entry);
      entry.failures = 0;
      if (step.value === "rest") entry.restsUntilCycle = this.#cycle + 1;
      // Histories are finished one after another, so that a first sync shows progress.
      if (++entry.steps % STEPS_PER_TURN === 0 && entry.reason !== "history") {
        Object.assign(entry, this.#lastInLine());
      }
    } catch (error) {
      entry.task = null;
      this.#backOff(entry);
      this.onError(error);
    }
  }

  #backOff(entry: Entry) {
    entry.restsUntilCycle = this.#cycle + Math.min(++entry.failures, LONGEST_REST_CYCLES);
  }

  #finish(entry: Entry) {
    if (this.#entries.get(entry.key) !== entry) return;
    this.#entries.delete(entry.key);
    if (entry.again) this.request(entry.key, entry.again, entry.start);
  }
}
