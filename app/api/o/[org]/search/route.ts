import { search, searchInput } from "@/server/search/search";
import { handler } from "@/web/handler";

export const GET = handler("read", searchInput, search);
