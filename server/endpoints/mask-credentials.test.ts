import fc from "fast-check";
import { expect, test } from "vitest";
import { endpointName } from "@/domain/endpoint-name";
import { maskUrl, maskUrlsIn } from "@/domain/mask-url";
import { credentialMasker } from "./mask-credentials";

test.each([
  ["https://me:p@ss@example.com:8443/in", "https://***@example.com:8443/in"],
  ["https://example.com/in?token=abc&team=7#top", "https://example.com/in?token=***&team=***#***"],
  ["https://example.com/in?c2VjcmV0MQ==", "https://example.com/in?***"],
  ["https://example.com/T01/B02/q8ZrT1vKpXw3LmNa7YbCd0Ef", "https://example.com/T01/B02/***"],
  ["https://example.com/3f2b8c1e-9a4d-4e7f-b1c2-5d6e7f8a9b0c/in", "https://example.com/***/in"],
])("%s is shown as %s", (url, shown) => {
  expect(maskUrl(url)).toBe(shown);
  expect(maskUrlsIn(`Cannot reach ${url}.`)).toBe(`Cannot reach ${shown}.`);
});

test.each([
  "https://example.com",
  "https://example.com/a@b/",
  "https://example.com/api/v2/knowledge-base-webhook-receiver-2026",
  "https://example.com/SursaWebhookReceiverV2",
])("%s holds no credential, and is shown whole", (url) => expect(maskUrl(url)).toBe(url));

test("an endpoint's name holds no credential, from its URL or from its description", () => {
  const url = "https://me:pw@example.com/in/q8ZrT1vKpXw3LmNa7YbCd0Ef?key=abc";

  expect(endpointName({ sursaId: "1", url, description: null })).toBe("example.com/in/***");
  expect(endpointName({ sursaId: "1", url, description: `To ${url}` })).toBe(
    "To https://***@example.com/in/***?key=***",
  );
});

test.each([
  ["Cannot POST /in?env=production&amp;token=a%2Fb%2Bc9", "Cannot POST /in?env=***&amp;token=***"],
  ['{"error":"bad token a\\/b+c9"}', '{"error":"bad token ***"}'],
  ["Authorization: Basic bWU6aHVudGVyMg== (me/hunter2)", "Authorization: Basic *** (me/***)"],
  ["No route for /in?token=an-earlier-one", "No route for /in?token=***"],
  ["The production database is down", "The production database is down"],
])("a receiver's %j is kept as %j", (said, kept) => {
  const mask = credentialMasker([
    "https://me:hunter2@example.com/in?env=production&token=a%2Fb%2Bc9",
  ]);

  expect(mask(said)).toBe(kept);
});

test("a token is masked however the receiver writes it", () => {
  const token = fc.string({ unit: fc.constantFrom(..."QZ79+/=&%. ā(\\"), minLength: 6 });
  fc.assert(
    fc.property(token, (value) => {
      const mask = credentialMasker([`https://example.com/in?token=${encodeURIComponent(value)}`]);
      expect(mask(`<${value}> <${encodeURIComponent(value)}>`)).toBe("<***> <***>");
    }),
    { seed: 1 },
  );
});
