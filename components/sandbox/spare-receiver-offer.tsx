import { FlaskConical } from "lucide-react";
import { Button } from "@/components/ui/button";
import { useSandbox } from "./use-sandbox";

/** Lets a newcomer create an endpoint without a receiver of their own. */
export function SpareReceiverOffer({ onAccept }: { onAccept: (url: string) => void }) {
  const { data } = useSandbox();
  if (!data) return null;
  return (
    <Button icon={FlaskConical} onClick={() => onAccept(data.spareUrl)}>
      Use the sandbox’s spare receiver
    </Button>
  );
}
