import { OverviewPage } from "@/components/incidents/overview-page";
import { overviewSource } from "@/components/incidents/overview-source";
import { entry, Preload } from "@/components/live/preload";
import { readOverview } from "@/server/incidents/read-overview";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Overview" };

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const org = scope.organization.slug;
  return (
    <Preload entries={[entry(overviewSource(org), await readOverview(scope))]}>
      <OverviewPage />
    </Preload>
  );
}
