"use client";

import { ChevronDown, ChevronUp, X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./button";
import { useKeys } from "./use-keys";

type Props = {
  title: ReactNode;
  onClose: () => void;
  onPrevious?: () => void;
  onNext?: () => void;
  children: ReactNode;
};

/** A sheet over a list. It is not modal, so the list stays usable, and it renders on the server. */
export function Drawer({ title, onClose, onPrevious, onNext, children }: Props) {
  const titleId = useId();
  const sheet = useRef<HTMLDivElement>(null);
  useKeys({ Escape: onClose, j: onNext, k: onPrevious });
  useEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      ref={sheet}
      role="dialog"
      aria-labelledby={titleId}
      tabIndex={-1}
      className="fixed inset-y-0 right-0 z-20 m-0 w-full overflow-y-auto overscroll-contain border-l bg-surface shadow-floating outline-none sm:w-[36rem]"
    >
      <div className="sticky top-0 z-10 flex items-center border-b bg-surface py-2.5 pr-3 pl-5">
        <h2 id={titleId} className="flex min-w-0 flex-1 items-center gap-2 font-semibold">
          {title}
        </h2>
        <Button
          variant="quiet"
          icon={ChevronUp}
          aria-label="Previous"
          title="Previous (k)"
          disabled={!onPrevious}
          onClick={onPrevious}
        />
        <Button
          variant="quiet"
          icon={ChevronDown}
          aria-label="Next"
          title="Next (j)"
          disabled={!onNext}
          onClick={onNext}
        />
        <Button variant="quiet" icon={X} aria-label="Close" title="Close (Esc)" onClick={onClose} />
      </div>
      <div className="space-y-6 p-5 pb-32">{children}</div>
    </div>
  );
}
