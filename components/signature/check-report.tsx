import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { SignatureCheck } from "@/receiver/src/checker/check-signature";

const looks = {
  match: { word: "Match", tone: "good" },
  fixable: { word: "Match once mended", tone: "warning" },
  mismatch: { word: "No match", tone: "bad" },
  malformed: { word: "Unreadable", tone: "bad" },
  absent: { word: "Absent", tone: "neutral" },
} as const;

function Sentences({ title, sentences }: { title: string; sentences: string[] }) {
  if (sentences.length === 0) return null;
  return (
    <div className="space-y-1 text-sm">
      <h3 className="font-medium">{title}</h3>
      <ul className="list-disc space-y-1 pl-5 wrap-anywhere">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

export function CheckReport({ check }: { check: SignatureCheck }) {
  return (
    <>
      <Notice tone={looks[check.outcome].tone}>{check.summary}</Notice>
      <ul aria-label="Formats" className="divide-y text-sm">
        {check.formats.map(({ format, label, outcome, sentence }) => (
          <li key={format} className="flex flex-wrap items-center justify-between gap-x-3 py-1.5">
            {label} <Badge tone={looks[outcome].tone}>{looks[outcome].word}</Badge>
            {outcome === "malformed" && (
              <p className="w-full wrap-anywhere text-muted">{sentence}</p>
            )}
          </li>
        ))}
      </ul>
      <Sentences title="What is wrong" sentences={check.mistakes.map(({ sentence }) => sentence)} />
      <Sentences title="Where to look next" sentences={check.hints} />
    </>
  );
}
