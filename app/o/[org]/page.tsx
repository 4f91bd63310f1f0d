import { redirect } from "next/navigation";
import { paths } from "@/domain/paths";
import { guardPage, type PageProps } from "@/web/page";

export default async function OverviewPage({ params }: PageProps) {
  const { organization } = await guardPage(params, "read");
  redirect(paths.endpoints(organization.slug));
}
