"use client";

import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { memo, useMemo, useState } from "react";
import { counted, formatCount } from "@/domain/count";
import { membersOf, rootOf, type JsonNode } from "@/domain/json-outline";

// A payload may be megabytes, so only so much of it is laid out until someone asks for more.
const LINES_UNFOLDED = 400;
const DEPTH_UNFOLDED = 8;
const MEMBERS_AT_ONCE = 100;
const CHARACTERS_AT_FIRST = 2000;
const CHARACTERS_AT_ONCE = 50_000;

type Props = { text: string; node: JsonNode; comma: string; depth: number; lines: number };

const isFoldable = (text: string, { start }: JsonNode) => "{[".includes(text[start]!);

function Token({ token, className }: { token: string; className?: string }) {
  const [shown, setShown] = useState(CHARACTERS_AT_FIRST);
  return (
    <>
      <span className={className}>{token.slice(0, shown)}</span>
      {token.length > shown && (
        <button
          type="button"
          className="link ml-1 font-sans"
          onClick={() => setShown(shown + CHARACTERS_AT_ONCE)}
        >
          … {counted(token.length - shown, "more character")}
        </button>
      )}
    </>
  );
}

const Key = ({ node: { key } }: { node: JsonNode }) =>
  key !== null && (
    <>
      <Token token={key} className="text-accent" />
      {": "}
    </>
  );

function Scalar({ text, node, comma }: Props) {
  const token = text.slice(node.start, node.end);
  return (
    <div>
      <Key node={node} />
      <Token token={token} className={token.startsWith('"') ? "text-good" : "text-warning"} />
      {comma}
    </div>
  );
}

function Foldable({ text, node, comma, depth, lines }: Props) {
  const [limit, setLimit] = useState(MEMBERS_AT_ONCE);
  const { members, count } = useMemo(() => membersOf(text, node, limit), [text, node, limit]);
  const [open, setOpen] = useState(depth < DEPTH_UNFOLDED && members.length <= lines);
  const [opening, closing] = [text[node.start], text[node.end - 1] + comma];
  const foldable = members.filter((member) => isFoldable(text, member)).length;
  const share = (lines - members.length) / foldable;
  const summary = counted(count, opening === "{" ? "field" : "item");

  return (
    <div>
      <div className="relative">
        {count > 0 && (
          <button
            type="button"
            aria-expanded={open}
            aria-label={`${node.key?.slice(1, -1).slice(0, 80) || "Contents"}, ${summary}`}
            onClick={() => setOpen(!open)}
            className="absolute -left-6 grid size-6 place-items-center rounded text-muted -outline-offset-2! hover:text-ink"
          >
            <ChevronRight className={clsx("size-3", open && "rotate-90")} />
          </button>
        )}
        <Key node={node} />
        {opening}
        {count > 0 && !open && <span className="font-sans text-muted"> {summary} </span>}
        {(count === 0 || !open) && closing}
      </div>
      {count > 0 && open && (
        <>
          <div className="pl-4">
            {members.map((member, index) => (
              <Value
                key={member.start}
                text={text}
                node={member}
                comma={index < count - 1 ? "," : ""}
                depth={depth + 1}
                lines={share}
              />
            ))}
            {count > limit && (
              <button
                type="button"
                className="link font-sans"
                onClick={() => setLimit(limit + 5 * MEMBERS_AT_ONCE)}
              >
                … {formatCount(count - limit)} more
              </button>
            )}
          </div>
          {closing}
        </>
      )}
    </div>
  );
}

const Value = (props: Props) =>
  isFoldable(props.text, props.node) ? <Foldable {...props} /> : <Scalar {...props} />;

/** JSON text, highlighted and foldable, with every character as it was written. */
export const PayloadView = memo(function PayloadView({ json }: { json: string }) {
  return (
    <div className="overflow-x-auto rounded-md border bg-sunken py-2 pr-3 pl-7 font-mono text-xs leading-6 wrap-anywhere whitespace-pre-wrap">
      <Value text={json} node={rootOf(json)} comma="" depth={0} lines={LINES_UNFOLDED} />
    </div>
  );
});
