// A native module, so Node loads it from node_modules and the bundler leaves it alone.
const argon2 = () => import(/* turbopackIgnore: true */ "@node-rs/argon2");

// The same password can be typed as composed or decomposed characters.
const normalize = (password: string) => password.normalize("NFKC");

/** Argon2id, at the library's defaults of 19 MiB and two passes. */
export const hashPassword = async (password: string) => (await argon2()).hash(normalize(password));

/** With no hash to check against, it does the same work, so that time does not reveal who exists. */
export async function verifyPassword(hash: string | null | undefined, password: string) {
  if (hash) return (await argon2()).verify(hash, normalize(password));
  await hashPassword(password);
  return false;
}
