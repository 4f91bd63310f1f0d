import { teamSource } from "@/components/accounts/account-sources";
import { TeamPanels } from "@/components/accounts/team-panels";
import { entry, Preload } from "@/components/live/preload";
import { readTeam } from "@/server/accounts/members/read-team";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Members" };

export default async function MembersPage({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  return (
    <Preload entries={[entry(teamSource(scope.organization.slug), await readTeam(scope))]}>
      <TeamPanels />
    </Preload>
  );
}
