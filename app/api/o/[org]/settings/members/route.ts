import { readTeam } from "@/server/accounts/members/read-team";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readTeam);
