import { useEffect, useEffectEvent } from "react";

/** Single-key shortcuts. They rest while someone types, or a modal dialog has the keyboard. */
export function useKeys(shortcuts: Record<string, (() => void) | undefined>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const elsewhere = "input, select, textarea, [role=dialog][data-state=open]";
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (target instanceof Element && target.closest(elsewhere)) return;
    const shortcut = Object.hasOwn(shortcuts, key) ? shortcuts[key] : undefined;
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
