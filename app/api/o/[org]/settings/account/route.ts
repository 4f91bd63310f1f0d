import { z } from "zod";
import { readAccount } from "@/server/accounts/read-account";
import { handler } from "@/web/handler";
import { onOwnAccount } from "@/web/own-account";

export const GET = handler("read", z.unknown(), onOwnAccount(readAccount));
