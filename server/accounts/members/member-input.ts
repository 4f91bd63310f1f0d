import { z } from "zod";
import { roles } from "@/domain/permissions";
import { emailAddress } from "../credentials";

export const memberInput = z.object({ email: emailAddress });
export type MemberInput = z.output<typeof memberInput>;

export const memberRoleInput = memberInput.extend({ role: z.enum(roles, "Choose a role.") });
export type MemberRoleInput = z.output<typeof memberRoleInput>;
