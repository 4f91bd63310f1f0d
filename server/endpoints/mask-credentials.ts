import { unescape } from "node:querystring";
import type { Attempt } from "@/domain/attempt";
import { looksRandom, MASK, maskUrlsIn, splitUrl } from "@/domain/mask-url";
import type { Transaction } from "@/server/database/database";

const SECRET_NAME = /token|key|secret|pass|sig|auth|code/i;

const anyOf = (texts: string[]) =>
  [...new Set(texts)].map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");

/** What is masked even when it stands alone. The `production` of `?env=production` is not. */
function credentialsIn(url: string) {
  const { userInfo = "", segments, parameters = [] } = splitUrl(url);
  const [user = "", password = ""] = userInfo.split(/:(.*)/s);
  const basic = userInfo && Buffer.from(unescape(`${user}:${password}`)).toString("base64");
  const values = parameters
    .filter(
      ({ name, value }) => SECRET_NAME.test(name ?? "") || !/^([a-z]{0,12}|.{0,7})$/i.test(value),
    )
    .map(({ value }) => value);
  return [password || user, basic, ...segments.filter(looksRandom), ...values]
    .flatMap((raw) => [raw, unescape(raw), unescape(raw.replaceAll("+", " "))])
    .flatMap((form) => [form, encodeURIComponent(form.toWellFormed()), form.replaceAll("/", "\\/")])
    .filter((form) => form.length >= 4);
}

/** Takes the credentials of these URLs out of a text that repeats them, as error pages do. */
export function credentialMasker(urls: string[]) {
  const names = urls.flatMap(
    (url) => splitUrl(url).parameters?.flatMap(({ name }) => name ?? []) ?? [],
  );
  const values = urls.flatMap(credentialsIn).sort((a, b) => b.length - a.length);
  const expressions = [
    ...(values.length > 0 ? [anyOf(values)] : []),
    // This also finds a short value, and one from before the console knew the endpoint.
    ...(names.length > 0
      ? [String.raw`(?<=(?:[?&;]|\\u0026)(?:${anyOf(names)})=)[^\s&"'<>#\\]+`]
      : []),
  ].map((pattern) => new RegExp(pattern, "g"));
  return (text: string) => expressions.reduce((rest, each) => rest.replace(each, MASK), text);
}

/** Attempts are masked before they are stored, so no page, alert or export can repeat a credential. */
export async function attemptMasker(db: Transaction, endpointId: number) {
  const versions = await db.endpointVersion.groupBy({ by: ["url"], where: { endpointId } });
  const mask = credentialMasker(versions.map(({ url }) => url));
  return <Seen extends Pick<Attempt, "error" | "responseBody">>(attempt: Seen): Seen => ({
    ...attempt,
    error: attempt.error && maskUrlsIn(mask(attempt.error)),
    responseBody: attempt.responseBody && mask(attempt.responseBody),
  });
}
