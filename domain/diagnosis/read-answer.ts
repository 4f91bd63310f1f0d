import type { Answer, Diagnosis } from "./diagnosis";

type Reading = Omit<Diagnosis, "evidence">;

const timeout: Reading = {
  cause: "timeout",
  summary: "The receiver does not answer within Sursa’s 10 s.",
  fix: "Check that it is up and not overloaded. Have it store the event, answer 2xx, and do the work afterwards.",
};

/** Sursa's wording of errors is not documented, so these know the usual ones. The first match wins. */
const errors: [RegExp, Reading][] = [
  [
    /\bdns\b|ENOTFOUND|EAI_AGAIN|getaddrinfo|NXDOMAIN|no such host|not resolve|name resolution|name or service not known/i,
    {
      cause: "dns",
      summary: "The receiver’s host name does not resolve.",
      fix: "Restore its public DNS record, or correct the endpoint’s URL.",
    },
  ],
  [
    /(private|reserved|loopback) (address|range|ip)/i,
    {
      cause: "private-address",
      summary: "Sursa refuses the receiver’s address, which is not public.",
      fix: "Point its DNS record at public addresses only, or change the endpoint’s URL.",
    },
  ],
  [/timed?[ _-]?out|deadline exceeded/i, timeout],
  [
    /\b(tls|ssl)|certificate|\bcert_|x509|handshake/i,
    {
      cause: "tls",
      summary: "The TLS handshake with the receiver fails.",
      fix: "Check that its certificate is in date, names this host, and is served with its whole chain.",
    },
  ],
  [
    /refused/i,
    {
      cause: "refused",
      summary: "The receiver’s host refuses the connection.",
      fix: "Start the receiver, or check the port in the URL and the firewall in front of it.",
    },
  ],
];

function readSilence({ error, durationMs }: Answer): Reading {
  const known = errors.find(([pattern]) => pattern.test(error ?? ""));
  if (known) return known[1];
  if (durationMs !== null && durationMs >= 9900) {
    return { ...timeout, summary: "The receiver likely runs into Sursa’s 10 s limit." };
  }
  return {
    cause: "no-answer",
    summary: "The connection ends without an answer.",
    fix: "Look for a crash in the receiver’s log, and for a proxy or firewall that drops the request.",
  };
}

function readStatus(code: number): Reading {
  switch (code) {
    case 400:
    case 401:
    case 403:
      return {
        cause: "unauthorized",
        summary: `The receiver answers ${code}, likely because it rejects the signature.`,
        fix: "Check its secret, its clock, and that it verifies the raw body. Sursa cannot pass a login or a firewall challenge in front of it.",
      };
    case 404:
    case 405:
      return {
        cause: "not-found",
        summary: `The receiver answers ${code}: ${code === 404 ? "nothing is at this path" : "this path takes no POST"}.`,
        fix: "Restore the route, which a deploy may have moved, or correct the endpoint’s URL.",
      };
    case 410:
      return {
        cause: "gone",
        summary: "The receiver answered 410 Gone, which tells Sursa to stop.",
        fix: "If that was meant, retire or delete the endpoint. If not, mend the receiver and resume it. Until then, new events are not queued for it.",
      };
    case 413:
      return {
        cause: "too-large",
        summary: "The receiver answers 413: the event is larger than it accepts.",
        fix: "Raise the body limit of the receiver, and of any proxy in front of it. Thin payloads keep later events small.",
      };
    case 429:
      return {
        cause: "throttled",
        summary: "The receiver answers 429: it is rate-limiting Sursa.",
        fix: "Raise its limit, or exempt this path. Sursa sends an endpoint one request at a time.",
      };
    case 503:
      return {
        cause: "unavailable",
        summary: "The receiver answers 503: it is down or overloaded.",
        fix: "Bring it back, and check that its load balancer sees it as healthy.",
      };
  }
  if (code >= 300 && code < 400) {
    return {
      cause: "redirect",
      summary: `The receiver redirects with ${code}, and Sursa follows no redirect.`,
      fix: "Set the endpoint’s URL to the final address. Look for a trailing slash, “www” or a login page.",
    };
  }
  if (code >= 500) {
    return code === 502 || code === 504
      ? {
          cause: "server-error",
          summary: `A gateway answers ${code}, so the receiver behind it is likely down.`,
          fix: "Check that the receiver is running, and that the gateway can reach it.",
        }
      : {
          cause: "server-error",
          summary: `The receiver fails with ${code}.`,
          fix: "Find the error in its log at the time of the last attempt.",
        };
  }
  return {
    cause: "rejected",
    summary: `The receiver rejects deliveries with ${code}.`,
    fix: "Its response or its log should say why. Sursa takes only a 2xx as success.",
  };
}

/** What one failed attempt says by itself. */
export const readAnswer = (answer: Answer) =>
  answer.statusCode === null ? readSilence(answer) : readStatus(answer.statusCode);
