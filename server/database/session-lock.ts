import { dialectOf } from "./dialect";

/** So that PostgreSQL notices within half a minute, not two hours, that a holder's host is gone. */
const keepAlive =
  "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

async function connect(url: string, onLoss: () => void) {
  const { Client } = await import("pg");
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.on("error", onLoss).connect();
  return client;
}

/** A lock that one console on a PostgreSQL database holds, until it lets go or dies. */
export function sessionLock(url: string, name: string) {
  let holding: Awaited<ReturnType<typeof connect>> | null = null;

  async function release() {
    const client = holding;
    holding = null;
    await client?.end();
  }

  return {
    /** False when another has it. A restart of the database ends the lock, so keep asking. */
    async hold() {
      if (holding || dialectOf(url) === "sqlite") return true;
      const client = await connect(url, () => {
        if (holding === client) holding = null;
      });
      try {
        await client.query(keepAlive);
        const take = "SELECT WHERE pg_try_advisory_lock(hashtext($1))";
        if ((await client.query(take, [name])).rowCount === 1) holding = client;
      } finally {
        if (!holding) await client.end();
      }
      return holding !== null;
    },
    release,
  };
}
