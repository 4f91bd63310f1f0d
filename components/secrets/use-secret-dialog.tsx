import { late, notLoaded } from "@/components/ui/late";
import { useShow } from "@/components/ui/stage";
import type { NewSecret } from "./secret-dialog";

const SecretDialog = late(async () => (await import("./secret-dialog")).SecretDialog);

/**
 * Runs something that issues a secret, but only once the code that will show it has arrived. The
 * dialog goes on the stage, where it outlives Back and any other move within the console.
 */
export function useSecretDialog() {
  const show = useShow();
  const showSecret = (props: NewSecret) =>
    show(`secret ${props.endpointId}`, <SecretDialog {...props} />);
  return async (issue: (show: typeof showSecret) => Promise<void>) =>
    (await SecretDialog.preload()) ? issue(showSecret) : show("late", notLoaded);
}
