import { z } from "zod";
import { readSandbox } from "@/server/sandbox/read-sandbox";
import { handler } from "@/web/handler";

export const GET = handler("read", z.unknown(), readSandbox);
