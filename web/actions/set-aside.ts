"use server";

import { dismissDelivery, dismissInput, undoDismissal } from "@/server/deliveries/dismiss-delivery";
import { deliveryInput } from "@/server/deliveries/find-delivery";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { retireEndpoint, retireInput, undoRetirement } from "@/server/endpoints/retire-endpoint";
import { action } from "../action";

export const dismissAction = action("triage", dismissInput, dismissDelivery);
export const undoDismissalAction = action("triage", deliveryInput, undoDismissal);
export const retireAction = action("triage", retireInput, retireEndpoint);
export const undoRetirementAction = action("triage", endpointInput, undoRetirement);
