"use server";

import { after } from "next/server";
import { succeed } from "@/domain/result";
import { addChannel, addChannelInput } from "@/server/alerts/channels/add-channel";
import { channelInput } from "@/server/alerts/channels/find-channel";
import { removeChannel } from "@/server/alerts/channels/remove-channel";
import { prepareChannelTest } from "@/server/alerts/channels/test-channel";
import {
  acknowledgeIncidents,
  incidentsInput,
  snoozeIncidents,
  snoozeInput,
  unhushIncidents,
} from "@/server/alerts/hush-incidents";
import { action } from "../action";

export const addChannelAction = action("manage-settings", addChannelInput, addChannel);
export const removeChannelAction = action("manage-settings", channelInput, removeChannel);
export const acknowledgeAction = action("triage", incidentsInput, acknowledgeIncidents);
export const snoozeAction = action("triage", snoozeInput, snoozeIncidents);
export const unhushAction = action("triage", incidentsInput, unhushIncidents);

// The test goes on after the reply, so that a server that hangs holds up no other button.
export const testChannelAction = action("manage-settings", channelInput, async (scope, input) => {
  const test = await prepareChannelTest(scope, input);
  if (!test.ok) return test;
  after(test.value);
  return succeed(null);
});
