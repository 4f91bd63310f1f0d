"use client";

import { useAction } from "@/components/live/use-action";
import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/clock";
import { Panel } from "@/components/ui/panel";
import { methodNames, SIGN_IN_DAYS } from "@/domain/account";
import { endSignInsAction } from "@/web/actions/own-account";
import { accountSource } from "./account-sources";
import { PasswordForm } from "./password-form";
import { Row, Rows } from "./rows";

function EndButton({ which, children }: { which: string; children: string }) {
  const { run, busy } = useAction(endSignInsAction, "Not ended");
  return (
    <Button busy={busy} onClick={() => run({ which })}>
      {children}
    </Button>
  );
}

export function AccountPanels() {
  const { email, password, signIns } = usePreloaded(accountSource(useOrganization().slug));
  return (
    <>
      <Panel title="Password">
        <p className="text-sm wrap-anywhere text-muted">
          You are signed in as <span className="text-ink">{email}</span>.
          {password === "none" && " This account uses single sign-on, and has no password."}
          {password === "turned-off" && " Passwords are turned off in this console."}
        </p>
        {password === "set" && <PasswordForm email={email} />}
      </Panel>
      <Panel
        title="Sign-ins"
        action={signIns.length > 1 && <EndButton which="others">End all others</EndButton>}
      >
        <p className="text-sm text-muted">
          Each ends after {SIGN_IN_DAYS.idle} days without use, and after {SIGN_IN_DAYS.atMost} days
          in any case.
        </p>
        <Rows>
          {signIns.map(({ id, browser, isCurrent, method, address, createdAt, lastSeenAt }) => (
            <Row
              key={id}
              title={browser}
              badges={isCurrent && <Badge tone="accent">This one</Badge>}
              actions={!isCurrent && <EndButton which={id}>End</EndButton>}
            >
              {methodNames[method]} from {address}, <Time at={createdAt} />
              {!isCurrent && (
                <>
                  {" "}
                  · last used <Time at={lastSeenAt} />
                </>
              )}
            </Row>
          ))}
        </Rows>
      </Panel>
    </>
  );
}
