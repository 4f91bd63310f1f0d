import { expect, test } from "vitest";
import { emailAddress } from "./credentials";

test.each([
  " Māra.O'Neil+hooks@Example.com\r\n",
  "\ufeffma\u0304ra.o'neil+hooks@example.com\u00a0",
])("%j is the same address as the clean one", (typed) =>
  expect(emailAddress.parse(typed)).toBe("māra.o'neil+hooks@example.com"),
);

test.each([
  "kim",
  "\u212aim@example.com",
  "kim\u200b@example.com",
  "eve,kim@example.com",
  "Kim <kim@example.com>",
  "kim\0@example.com",
])("%j is not taken for an address", (typed) => {
  expect(emailAddress.safeParse(typed).success).toBe(false);
});
