import { Fact, Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Organization settings" };

export default async function Page({ params }: PageProps) {
  const { organization, role } = await guardPage(params, "read");
  return (
    <Panel title="Organization">
      <Facts>
        <Fact name="Name">{organization.name}</Fact>
        <Fact name="Your role">{role}</Fact>
      </Facts>
    </Panel>
  );
}
