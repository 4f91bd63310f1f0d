import type { Shift } from "@/server/worker/shift";
import { sendNext } from "./send-next";

/** Sends on every channel side by side, so that one that hangs holds up no other. */
export function openOutbox(shift: Shift) {
  const { context, organization, signal } = shift;
  const sending = new Map<number, Promise<void>>();

  return {
    /** Sets off the next message of each channel that is free. */
    async send() {
      const channels = await context.db.alertChannel.findMany({
        where: {
          organizationId: organization.id,
          messages: { some: { nextTryAt: { lte: context.now() } } },
        },
      });
      for (const channel of channels.filter(({ id }) => !sending.has(id))) {
        const done = sendNext(shift, channel)
          .catch((err: unknown) => {
            if (!signal.aborted) context.log.error({ err }, "Could not send an alert.");
          })
          .finally(() => sending.delete(channel.id));
        sending.set(channel.id, done);
      }
    },
    idle: () => Promise.all(sending.values()),
  };
}
