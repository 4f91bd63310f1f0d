import { InvalidArgumentError } from "commander";

/** The parser of an option that takes a number in this range. */
export const wholeNumber = (low: number, high: number) => (text: string) => {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= low && value <= high) return value;
  throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
};
