import { stringify } from "csv-stringify/sync";
import type { Export } from "./export";

type Layout<Row> = Pick<Export<Row>, "columns" | "toJson">;
type Format = {
  contentType: string;
  head: <Row>(layout: Layout<Row>) => string;
  lines: <Row>(layout: Layout<Row>, rows: Row[]) => string;
};

const csvOptions = {
  escape_formulas: true,
  // The library looks at the first character alone, and a spreadsheet may trim what comes before.
  cast: {
    string: (text: string) => (/^[^\S\t\r]\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text),
  },
  record_delimiter: "windows",
  // Unquoted, a lone line break would start a row, and a semicolon or tab a cell in some locales.
  quoted_match: /[\n\r;\t]/,
} as const;

const columnsAsJson = <Row>({ columns }: Layout<Row>, row: Row) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(columns).map(([name, cell]) => [name, cell(row)])),
  );

export const formats = {
  csv: {
    contentType: "text/csv; charset=utf-8",
    // Without the byte order mark, Excel reads the file in a legacy encoding.
    head: ({ columns }) => stringify([Object.keys(columns)], { ...csvOptions, bom: true }),
    lines({ columns }, rows) {
      const cells = Object.values(columns);
      return stringify(
        rows.map((row) => cells.map((cell) => cell(row))),
        csvOptions,
      );
    },
  },
  ndjson: {
    contentType: "application/x-ndjson",
    head: () => "",
    // In JSON text a line break can only be spacing.
    lines: (layout, rows) =>
      rows
        .map((row) => layout.toJson?.(row).replace(/[\n\r]+/g, " ") ?? columnsAsJson(layout, row))
        .map((json) => `${json}\n`)
        .join(""),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
