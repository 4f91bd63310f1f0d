"use server";

import { after } from "next/server";
import { succeed } from "@/domain/result";
import { addEndpointById } from "@/server/endpoints/add-endpoint-by-id";
import { createEndpoint, createEndpointInput } from "@/server/endpoints/create-endpoint";
import { deleteEndpoint } from "@/server/endpoints/delete-endpoint";
import { editEndpoint, editEndpointInput } from "@/server/endpoints/edit-endpoint";
import { endpointInput, onEndpoint } from "@/server/endpoints/find-endpoint";
import { resumeEndpoint } from "@/server/endpoints/resume-endpoint";
import { revokePreviousSecret } from "@/server/endpoints/revoke-previous-secret";
import { rotateSecret, rotateSecretInput } from "@/server/endpoints/rotate-secret";
import { prepareTest } from "@/server/endpoints/send-test";
import { action } from "../action";

export const createEndpointAction = action("manage-endpoints", createEndpointInput, createEndpoint);
export const addEndpointByIdAction = action("manage-endpoints", endpointInput, addEndpointById);
export const editEndpointAction = action("manage-endpoints", editEndpointInput, editEndpoint);
export const deleteEndpointAction = action("manage-endpoints", endpointInput, deleteEndpoint);
export const resumeEndpointAction = action("resume", endpointInput, resumeEndpoint);
export const rotateSecretAction = action("manage-secrets", rotateSecretInput, rotateSecret);
export const revokePreviousSecretAction = action(
  "manage-secrets",
  endpointInput,
  revokePreviousSecret,
);

// A tab runs one action at a time, so the test goes on after the reply and holds up no other button.
const startTest = onEndpoint(async (scope, endpoint) => {
  const { id, run } = await prepareTest(scope, endpoint);
  after(run);
  return succeed({ testId: id });
});

export const sendTestAction = action("test", endpointInput, startTest);
