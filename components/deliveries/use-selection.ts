import { useState } from "react";
import type { DeliveryRef } from "./delivery-sources";

const keyOf = ({ endpointId, id }: DeliveryRef) => JSON.stringify([endpointId, id]);

/** Ticked deliveries. They stay ticked from page to page, until `view` becomes another list. */
export function useSelection(view: string) {
  const [kept, keep] = useState({ view, refs: new Map<string, DeliveryRef>() });
  if (kept.view !== view) keep({ view, refs: new Map() });
  return {
    deliveries: [...kept.refs.values()],
    has: (delivery: DeliveryRef) => kept.refs.has(keyOf(delivery)),
    tick(deliveries: DeliveryRef[], ticked: boolean) {
      const refs = new Map(kept.refs);
      for (const { endpointId, id } of deliveries) {
        if (ticked) refs.set(keyOf({ endpointId, id }), { endpointId, id });
        else refs.delete(keyOf({ endpointId, id }));
      }
      keep({ view, refs });
    },
    clear: () => keep({ view, refs: new Map() }),
  };
}

export type Selection = ReturnType<typeof useSelection>;
