"use server";

import { endpointInput } from "@/server/endpoints/find-endpoint";
import { fastForward, fastForwardInput } from "@/server/sandbox/fast-forward";
import { publishEvents } from "@/server/sandbox/publish-events";
import { setReceiver, setReceiverInput } from "@/server/sandbox/set-receiver";
import { action } from "../action";

export const setReceiverAction = action("control-sandbox", setReceiverInput, setReceiver);
export const publishEventsAction = action("control-sandbox", endpointInput, publishEvents);
export const fastForwardAction = action("control-sandbox", fastForwardInput, fastForward);
