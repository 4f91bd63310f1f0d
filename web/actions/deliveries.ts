"use server";

import { deliveryInput } from "@/server/deliveries/find-delivery";
import { redeliver } from "@/server/deliveries/redeliver";
import { action } from "../action";

export const redeliverAction = action("redeliver", deliveryInput, redeliver);
