"use client";

import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import type { DeliveryDetail } from "@/domain/delivery";
import { paths } from "@/domain/paths";

/** Points to the checker from a delivery that was refused as a bad signature would be. */
export function SignatureHint({ delivery }: { delivery: DeliveryDetail }) {
  const { slug } = useOrganization();
  const code = delivery.attempts.findLast(({ statusCode }) =>
    [400, 401, 403].includes(statusCode ?? 0),
  )?.statusCode;
  if (!code) return null;
  return (
    <p className="text-sm">
      A {code} often means that the receiver did not accept the signature.{" "}
      <Link
        href={`${paths.signature(slug)}?event=${encodeURIComponent(delivery.eventId)}`}
        prefetch={false}
        className="link"
      >
        Open the signature checker
      </Link>
    </p>
  );
}
