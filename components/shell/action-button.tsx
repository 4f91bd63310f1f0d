"use client";

import { Button, type ButtonProps } from "@/components/ui/button";
import { Toast, useShow } from "@/components/ui/stage";
import { whyNot, type Permission } from "@/domain/permissions";
import { useOrganization } from "./organization";
import { useRequestedPress } from "./requested-press";

type Props = Omit<ButtonProps, "onClick"> & {
  permission: Permission;
  /** Another reason why it cannot be used just now. */
  unavailable?: string | false;
  onClick: () => void;
};

/** A button that says why when it may not be used, and takes a double click as one. */
export function ActionButton({ permission, unavailable, onClick, ...props }: Props) {
  const reason = whyNot(useOrganization().role, permission) ?? unavailable;
  const show = useShow();
  const explain = () =>
    show("unavailable", <Toast tone="warning" title="Not available" text={reason || ""} />);
  useRequestedPress(props.children, () => !props.busy && (reason ? explain() : onClick()));
  if (!reason) return <Button {...props} onClick={({ detail }) => detail <= 1 && onClick()} />;
  return <Button {...props} aria-disabled title={reason} onClick={explain} />;
}
