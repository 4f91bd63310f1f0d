"use client";

import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { buttonStyle } from "./button-style";

type Props = {
  title: string;
  description?: ReactNode;
  /** Without it, nothing but the dialog's own buttons closes it. */
  onClose?: () => void;
  children: ReactNode;
};

/** A modal dialog that is open while it is rendered. A stray click outside loses nothing. */
export function Dialog({ title, description, onClose, children }: Props) {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 overflow-y-auto bg-scrim p-3 sm:py-[8vh]">
          <Radix.Content
            {...(!description && { "aria-describedby": undefined })}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className="card relative mx-auto grid max-w-xl grid-cols-1 gap-4 p-5 shadow-floating outline-none"
          >
            <div className="space-y-1 pr-8">
              <Radix.Title className="text-lg font-semibold tracking-tight wrap-anywhere">
                {title}
              </Radix.Title>
              {description && (
                <Radix.Description className="text-sm wrap-anywhere text-muted">
                  {description}
                </Radix.Description>
              )}
            </div>
            {children}
            {onClose && (
              <div className="absolute top-3 right-3">
                <Radix.Close aria-label="Close" className={buttonStyle("quiet")}>
                  <X className="size-4" />
                </Radix.Close>
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export const DialogButtons = ({ children }: { children: ReactNode }) => (
  <div className="flex flex-wrap justify-end gap-2 pt-1">{children}</div>
);
