export const formatCount = (count: number) => count.toLocaleString("en-US");

/** "1 event", "1,200 events". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const sumOf = <T>(rows: T[], amount: (row: T) => number) =>
  rows.reduce((sum, row) => sum + amount(row), 0);
