"use server";

import { deliveryInput } from "@/server/deliveries/find-delivery";
import { redeliver, retryNow, retryNowInput } from "@/server/deliveries/redeliver";
import { action } from "../action";

export const redeliverAction = action("redeliver", deliveryInput, redeliver);
export const retryNowAction = action("redeliver", retryNowInput, retryNow);
