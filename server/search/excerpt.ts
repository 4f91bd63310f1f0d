import { fold, wordsOf } from "@/domain/words";
import { readableText } from "./index-terms";

const SEARCHED = 50_000;
const [BEFORE, LENGTH] = [30, 120];

/** The piece of a payload that holds most of the words, as one line. */
export function excerptOf(json: string, search: string) {
  const words = wordsOf(search);
  const score = (piece: string) => words.filter((word) => fold(piece).includes(word)).length;
  const [best] = readableText(json.slice(0, SEARCHED))
    .split('"')
    .map((piece) => ({ piece, score: score(piece) }))
    .sort((a, b) => b.score - a.score);
  if (!best?.score) return "";

  const piece = best.piece.replace(/^[\s:,{[]+|[\s,{}[\]]+$/g, "");
  const parts = piece.split(/\s+/);
  const first = parts.findIndex((part) => score(part) > 0);
  const lead = parts.slice(0, first).join(" ");
  const characters = [...(lead.length > BEFORE ? ["…", ...parts.slice(first)] : parts).join(" ")];
  return characters.slice(0, LENGTH).join("") + (characters.length > LENGTH ? "…" : "");
}
