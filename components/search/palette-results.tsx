"use client";

import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { endpointsSource } from "@/components/endpoints/endpoint-sources";
import { source } from "@/components/live/source";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { requestPress } from "@/components/shell/requested-press";
import { paths } from "@/domain/paths";
import type { Findings } from "@/domain/search";
import { optionsFor, type Option } from "./palette-options";

/** What has been keyed in: the text, steps down the list since, and whether Enter came last. */
export type Keyed = { text: string; moves: number; entered: boolean };

const PAUSE_MS = 100;

/** Searches once typing pauses. Until the answer comes, the last one stays. */
function useFindings(org: string, text: string) {
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const url = `${paths.overview(org)}/search?${new URLSearchParams({ q: asked.slice(0, 1000) })}`;
  const options = { pace: "once", keepPrevious: true } as const;
  const { data, error, isPending, isPlaceholderData } = useLive(
    asked ? source<Findings>(url) : null,
    options,
  );
  if (!text) return { isAnswered: true };
  return { findings: data, error, isAnswered: asked === text && !isPending && !isPlaceholderData };
}

type Props = {
  keyed: Keyed;
  /** The id that the field expects the active option to have. */
  activeId: string;
  onKeyed: (keyed: Keyed) => void;
  onClose: (next?: "shortcuts") => void;
};

export function PaletteResults({ keyed, activeId, onKeyed, onClose }: Props) {
  const organization = useOrganization();
  const router = useRouter();
  const text = keyed.text.trim();
  const endpoints = useLive(endpointsSource(organization.slug), { pace: "once" });
  const { findings, error, isAnswered } = useFindings(organization.slug, text);
  const groups = optionsFor(organization, text, endpoints.data ?? [], findings);
  const all = groups.flatMap(({ options }) => options);
  const active = all.at(keyed.moves % all.length)!;
  const isSettled = isAnswered && !endpoints.isPending;
  const failure = error ?? endpoints.error;

  function choose({ path, press }: Option) {
    onClose(path ? undefined : "shortcuts");
    if (!path) return;
    if (press) requestPress(path, press);
    if (!press || path !== location.pathname) router.push(path);
  }

  // An Enter that outran the answer waits for it, and then opens a page but does nothing unseen.
  const wasEarly = useRef(false);
  const onEnter = useEffectEvent(() => {
    if (wasEarly.current && (active.press || failure)) onKeyed({ ...keyed, entered: false });
    else choose(active);
  });
  useEffect(() => {
    if (keyed.entered && isSettled) onEnter();
    wasEarly.current = keyed.entered && !isSettled;
  }, [keyed.entered, isSettled]);
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  return (
    <>
      {failure && (
        <p role="alert" className="border-b px-4 py-2 text-sm text-bad">
          {failure.message}
        </p>
      )}
      <div
        id="palette-options"
        role="listbox"
        aria-label="Results"
        aria-busy={!isSettled}
        tabIndex={0}
        className="max-h-[min(30rem,60dvh)] scroll-py-8 overflow-y-auto overscroll-contain p-1.5 -outline-offset-2!"
      >
        {groups.map(({ name, options }) => (
          <div key={name} role="group" aria-label={name}>
            <div aria-hidden className="px-2.5 pt-2 pb-1 text-xs font-medium text-muted">
              {name}
            </div>
            {options.map((option) => (
              <div
                key={`${option.path} ${option.label}`}
                id={option === active ? activeId : undefined}
                role="option"
                aria-selected={option === active}
                onPointerMove={() =>
                  option !== active && onKeyed({ ...keyed, moves: all.indexOf(option) })
                }
                onClick={() => choose(option)}
                className="flex min-h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1.5 text-sm aria-selected:bg-hover"
              >
                <option.icon className="size-4 shrink-0 text-muted" />
                <span className="flex min-w-0 flex-1 gap-x-2 max-sm:flex-col">
                  <span className="max-w-full shrink-0 truncate font-medium">{option.label}</span>{" "}
                  <span className="truncate text-muted">{option.detail}</span>
                </span>
                <span className="shrink-0 text-xs text-muted">{option.aside}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
