import { deliveryFilter } from "@/server/deliveries/delivery-filter";
import { exportDeliveries } from "@/server/exports/export-deliveries";
import { download } from "@/web/download";

export const GET = download("read", deliveryFilter, exportDeliveries);
