import { source } from "@/components/live/source";
import type { Account, Team } from "@/domain/account";
import { paths } from "@/domain/paths";

export const teamSource = (org: string) => source<Team>(paths.members(org));
export const accountSource = (org: string) => source<Account>(paths.account(org));
