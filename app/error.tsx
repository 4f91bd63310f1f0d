"use client";

import { Button } from "@/components/ui/button";
import { CenteredPage } from "@/components/ui/centered-page";

export default function ErrorPage() {
  return (
    <CenteredPage title="This page failed to load">
      <p className="text-muted">
        The console’s log has the cause. Sursa goes on delivering all the same.
      </p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </CenteredPage>
  );
}
