import { source } from "@/components/live/source";
import type { Overview } from "@/domain/overview";
import { paths } from "@/domain/paths";

export const overviewSource = (org: string) => source<Overview>(`${paths.overview(org)}/overview`);
