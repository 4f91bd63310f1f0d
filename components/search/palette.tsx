"use client";

import { X } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent } from "react";
import { Button } from "@/components/ui/button";
import type { Keyed, PaletteResults } from "./palette-results";

/**
 * The dialog and its field, which are all that a page loads up front. What is keyed in is state
 * here, so nothing is lost while the results, and the code for them, are on their way.
 */
export function Palette({ onClose }: { onClose: (next?: "shortcuts") => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [keyed, setKeyed] = useState<Keyed>({ text: "", moves: 0, entered: false });
  const [Results, setResults] = useState<typeof PaletteResults | "failed" | null>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useEffect(() => {
    import("./palette-results").then(
      ({ PaletteResults }) => setResults(() => PaletteResults),
      () => setResults("failed"),
    );
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setKeyed({ ...keyed, moves: keyed.moves + step, entered: step === 0 });
  }
  const isListed = typeof Results === "function";
  const activeId = `palette-option-${keyed.text.length}-${keyed.moves}`;

  return (
    <dialog
      ref={dialog}
      aria-label="Search"
      onCancel={() => onClose()}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onKeyDown={(event) => event.key === "Escape" && event.stopPropagation()}
      className="card mx-auto mt-3 w-[calc(100%-1.5rem)] max-w-2xl overflow-hidden text-ink shadow-floating backdrop:bg-scrim sm:mt-[12vh]"
    >
      <div className="flex items-center border-b pr-2">
        <input
          role="combobox"
          aria-label="Search or jump to"
          aria-expanded={isListed}
          aria-controls={isListed ? "palette-options" : undefined}
          aria-activedescendant={isListed ? activeId : undefined}
          placeholder="An id, an endpoint, words in a payload, or an action"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={keyed.text}
          onChange={({ target }) => setKeyed({ text: target.value, moves: 0, entered: false })}
          onKeyDown={onKeyDown}
          className="h-12 min-w-0 flex-1 px-4 text-[16px] outline-none placeholder:text-muted"
        />
        <Button variant="quiet" icon={X} aria-label="Close" onClick={() => onClose()} />
      </div>
      {isListed && (
        <Results keyed={keyed} activeId={activeId} onKeyed={setKeyed} onClose={onClose} />
      )}
      {Results === "failed" && (
        <p role="alert" className="p-4 text-sm text-bad">
          Search could not be loaded. Reload this page.
        </p>
      )}
    </dialog>
  );
}
