"use client";

import { useSyncStatus } from "@/components/shell/sync-status";
import { DeliveryBrowser } from "./delivery-browser";

export function AllDeliveries() {
  const { lastGoodAt, firstSync } = useSyncStatus();
  return <DeliveryBrowser read={lastGoodAt !== null && firstSync === null} />;
}
