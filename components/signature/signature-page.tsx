"use client";

import { useState } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { CurlBuilder } from "./curl-builder";
import { SignatureChecker } from "./signature-checker";

export function SignaturePage({ eventId }: { eventId: string }) {
  const [secret, setSecret] = useState("");
  return (
    <>
      <PageHeader title="Signature checker">
        Find out why a receiver refuses a delivery. It all runs in this browser: the secret is never
        sent.
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <SignatureChecker secret={secret} onSecret={setSecret} />
        <CurlBuilder eventId={eventId} secret={secret} onSecret={setSecret} />
      </div>
    </>
  );
}
