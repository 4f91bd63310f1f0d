import Link from "next/link";
import { CenteredPage } from "@/components/ui/centered-page";

export const metadata = { title: "Not found" };

export default function NotFound() {
  return (
    <CenteredPage title="Not found">
      <p className="text-muted">
        There is nothing at this address that you may see.{" "}
        <Link href="/" prefetch={false} className="link">
          Go to the console
        </Link>
      </p>
    </CenteredPage>
  );
}
