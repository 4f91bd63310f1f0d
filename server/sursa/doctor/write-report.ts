import type { FieldMap } from "../field-map";
import { blank, type Finding } from "./finding";

const indent = " ".repeat("not checked".length + 2);

export const canWork = (findings: Finding[]) =>
  findings.every(({ verdict }) => verdict !== "broken");

function conclude(findings: Finding[]) {
  if (!canWork(findings)) return "The console cannot work until what is broken is mended.";
  return findings.some(({ verdict }) => verdict === "differs")
    ? "Sursa differs from what is assumed, in ways that the console can work with."
    : "Everything that was checked is as the console expects.";
}

function hint(findings: Finding[], current: FieldMap) {
  const mends = findings.flatMap(({ mends = [] }) => mends);
  if (mends.length === 0) return [];
  const map: Record<string, object | undefined> = { ...current };
  for (const { section, name, value } of mends) map[section] = { ...map[section], [name]: value };
  return [
    "",
    `A field map may mend this. Put the right name in place of each "${blank}", save it as a file,`,
    "and set SURSA_FIELD_MAP to that file's path:",
    "",
    JSON.stringify(map, null, 2),
  ];
}

export const writeReport = (findings: Finding[], current: FieldMap) =>
  [
    ...findings.flatMap(({ verdict, subject, notes }) => [
      verdict.padEnd(indent.length) + subject,
      ...notes.map((note) => `${indent}  ${note}`),
    ]),
    "",
    conclude(findings),
    ...hint(findings, current),
  ].join("\n");
