"use server";

import { z } from "zod";
import { addOrganization, addOrganizationInput } from "@/server/organizations/add-organization";
import { editOrganization } from "@/server/organizations/edit-organization";
import { organizationFields } from "@/server/organizations/organization-fields";
import {
  removeOrganization,
  removeOrganizationInput,
} from "@/server/organizations/remove-organization";
import { replaceKey, replaceKeyInput } from "@/server/organizations/replace-key";
import { restoreSandbox } from "@/server/organizations/restore-sandbox";
import { action } from "../action";

export const editOrganizationAction = action(
  "manage-settings",
  organizationFields,
  editOrganization,
);
export const replaceKeyAction = action("manage-settings", replaceKeyInput, replaceKey);

// These three also ask for the console's owner.
export const addOrganizationAction = action(
  "manage-settings",
  addOrganizationInput,
  addOrganization,
);
export const removeOrganizationAction = action(
  "manage-settings",
  removeOrganizationInput,
  removeOrganization,
);
export const restoreSandboxAction = action("manage-settings", z.null(), restoreSandbox);
