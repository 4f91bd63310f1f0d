"use server";

import { changeRole } from "@/server/accounts/members/change-role";
import { inviteMember } from "@/server/accounts/members/invite-member";
import { memberInput, memberRoleInput } from "@/server/accounts/members/member-input";
import { removeMember } from "@/server/accounts/members/remove-member";
import { revokeInvitation } from "@/server/accounts/members/revoke-invitation";
import { action } from "../action";

export const inviteMemberAction = action("manage-members", memberRoleInput, inviteMember);
export const revokeInvitationAction = action("manage-members", memberInput, revokeInvitation);
export const changeRoleAction = action("manage-members", memberRoleInput, changeRole);
export const removeMemberAction = action("manage-members", memberInput, removeMember);
