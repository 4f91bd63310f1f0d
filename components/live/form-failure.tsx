import { Notice } from "@/components/ui/notice";
import type { Failure } from "@/domain/result";

/** A form's failure, when no field shows it. */
export function FormFailure({ failure }: { failure: Failure | null }) {
  if (!failure || failure.fields) return null;
  const unknown = failure.kind === "unknown";
  return (
    <Notice tone={unknown ? "warning" : "bad"} role="alert">
      {unknown && <strong className="font-medium">Outcome unknown. </strong>}
      {failure.message}
    </Notice>
  );
}
