import { source } from "@/components/live/source";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { paths } from "@/domain/paths";
import type { SandboxState } from "@/domain/sandbox";

/** The sandbox's receivers. In any other organization it asks for nothing. */
export function useSandbox() {
  const { slug, kind } = useOrganization();
  return useLive(
    kind === "sandbox" ? source<SandboxState>(`${paths.overview(slug)}/sandbox`) : null,
  );
}
