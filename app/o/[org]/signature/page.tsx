import { SignaturePage } from "@/components/signature/signature-page";
import { guardPage, searchReader, type PageProps } from "@/web/page";

export const metadata = { title: "Signature checker" };

export default async function Page({ params, searchParams }: PageProps) {
  await guardPage(params, "read");
  return <SignaturePage eventId={searchReader(await searchParams).get("event") ?? ""} />;
}
