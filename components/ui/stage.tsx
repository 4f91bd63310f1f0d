"use client";

import { X } from "lucide-react";
import {
  createContext,
  Fragment,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactNode,
} from "react";
import type { Outcome } from "@/domain/outcome";
import { Button } from "./button";
import { ToneIcon } from "./notice";
import { Spinner } from "./spinner";

type Stage = { show: (key: string, node: ReactNode) => void; remove: (key: string) => void };

const StageContext = createContext<Stage>({ show() {}, remove() {} });
const KeyContext = createContext("");

/** Holds what must outlive the button and the page that it came from: outcomes, and a new secret. */
export function StageProvider({ children }: { children: ReactNode }) {
  const [items, setItems] = useState<{ key: string; node: ReactNode }[]>([]);
  const stage = useMemo<Stage>(
    () => ({
      show: (key, node) =>
        setItems((all) => [...all.filter((item) => item.key !== key), { key, node }]),
      remove: (key) => setItems((all) => all.filter((item) => item.key !== key)),
    }),
    [],
  );
  return (
    <StageContext value={stage}>
      {children}
      <section
        aria-label="Outcomes"
        aria-live="polite"
        className="pointer-events-none fixed inset-x-3 bottom-3 z-30 mx-auto flex max-h-[60dvh] max-w-md flex-col justify-end gap-2"
      >
        {items.map(({ key, node }) => (
          <Fragment key={key}>
            <KeyContext value={key}>{node}</KeyContext>
          </Fragment>
        ))}
      </section>
    </StageContext>
  );
}

/** Showing under a key that is in use replaces what was there. */
export const useShow = () => use(StageContext).show;

/** For something on the stage to take itself off. */
export function useDismiss() {
  const { remove } = use(StageContext);
  const key = use(KeyContext);
  return () => remove(key);
}

const GOOD_NEWS_STAYS = 15_000;

export function OutcomeText({ tone, title, text, children }: Outcome & { children?: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-1 gap-2.5 text-sm">
      {tone === "working" ? <Spinner className="mt-0.5 text-muted" /> : <ToneIcon tone={tone} />}
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {text && <p className="text-muted">{text}</p>}
        {children && <div className="pt-1.5">{children}</div>}
      </div>
    </div>
  );
}

/** Good news leaves by itself. Anything else stays until it is dismissed. */
export function Toast(props: Outcome & { children?: ReactNode }) {
  const dismiss = useDismiss();
  const leave = useEffectEvent(dismiss);
  useEffect(() => {
    if (props.tone !== "good") return;
    const timer = setTimeout(leave, GOOD_NEWS_STAYS);
    return () => clearTimeout(timer);
  }, [props.tone]);
  return (
    <div
      role="status"
      className="card pointer-events-auto flex gap-2 py-3 pr-1.5 pl-3.5 shadow-floating"
    >
      <OutcomeText {...props} />
      <Button
        variant="quiet"
        icon={X}
        aria-label="Close this message"
        className="-mt-1.5"
        onClick={dismiss}
      />
    </div>
  );
}
