import { buttonStyle } from "@/components/ui/button-style";
import { paths } from "@/domain/paths";

type Props = { publicUrl: string; next: string; isOnlyWay: boolean };

/** It starts at the public address, since the cookies that it sets must be there on the way back. */
export function SingleSignOn({ publicUrl, next, isOnlyWay }: Props) {
  return (
    <>
      <a
        href={publicUrl + paths.singleSignOn(next)}
        className={buttonStyle(isOnlyWay ? "primary" : "plain", "h-9 w-full")}
      >
        Continue with single sign-on
      </a>
      {!isOnlyWay && (
        <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
          or
        </p>
      )}
    </>
  );
}
