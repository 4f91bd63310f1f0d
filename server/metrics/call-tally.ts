type Call = { budgetKey: string; outcome: string };

export type CallTally = ReturnType<typeof openCallTally>;

/** Counts this process's requests to Sursa. Threads that open the same name hear of each other's. */
export function openCallTally(name: string) {
  const counts = new Map<string, Call & { count: number }>();
  const channel = new BroadcastChannel(name) as BroadcastChannel & { unref(): void };

  function add(call: Call) {
    const key = `${call.budgetKey} ${call.outcome}`;
    counts.set(key, { ...call, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  channel.onmessage = ({ data }: MessageEvent<Call>) => add(data);
  channel.unref();

  return {
    read: () => [...counts.values()],
    note(call: Call) {
      add(call);
      channel.postMessage(call);
    },
  };
}
