import Link from "next/link";
import { CenteredPage } from "@/components/ui/centered-page";

export function DeadLink({ title, children }: { title: string; children: string }) {
  return (
    <CenteredPage title={title}>
      <p className="text-muted">{children}</p>
      <Link href="/login" prefetch={false} className="link w-fit">
        Go to sign-in
      </Link>
    </CenteredPage>
  );
}
