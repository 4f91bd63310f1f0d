import { deliveryInput } from "@/server/deliveries/find-delivery";
import { readDelivery } from "@/server/deliveries/read-delivery";
import { handler } from "@/web/handler";

export const GET = handler("read", deliveryInput, readDelivery);
