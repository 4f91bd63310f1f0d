import { PageHeader } from "@/components/ui/page-header";

export const metadata = { title: "Not found" };

export default function NotFound() {
  return (
    <PageHeader title="Not found">
      This organization has nothing with that id. Check the address; something made a moment ago
      shows up after the next sync.
    </PageHeader>
  );
}
