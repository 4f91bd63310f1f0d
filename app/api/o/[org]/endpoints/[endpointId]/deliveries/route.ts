import { listDeliveries, listDeliveriesInput } from "@/server/deliveries/list-deliveries";
import { handler } from "@/web/handler";

export const GET = handler("read", listDeliveriesInput, listDeliveries);
