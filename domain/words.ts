/** Letters with a stroke or two forms, which Unicode does not take apart. */
const plainLetters: Record<string, string> = { đ: "d", ħ: "h", ł: "l", ø: "o", ς: "σ" };

/** Text with case and accents set aside: "Rīga" and "RIGA" both give "riga". */
export const fold = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[đħłøς]/g, (letter) => plainLetters[letter]!);

// Chinese and Japanese set no spaces, so each of their characters is a word. A longer run than 40
// is several words, in a payload and in a search alike.
const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const word = new RegExp(String.raw`${unspaced}|(?:(?!${unspaced})[\p{L}\p{N}]){1,40}`, "gu");

/** The folded runs of letters and digits in a text. All else only sets them apart. */
export const wordsOf = (text: string): string[] => fold(text).match(word) ?? [];

/** Whether each space-separated part of a search occurs in the text, case and accents aside. */
export function holdsAll(text: string, search: string) {
  const folded = fold(text);
  return fold(search)
    .split(/\s+/)
    .every((part) => folded.includes(part));
}
