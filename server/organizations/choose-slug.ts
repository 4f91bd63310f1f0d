/** The environment's own two organizations have these, also while they are absent. */
const reserved = ["default", "sandbox"];

const slugOf = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");

/** The part of an address that names a new organization. It stays when the name changes. */
export function chooseSlug({ name, label }: { name: string; label: string }, taken: string[]) {
  const used = new Set([...reserved, ...taken]);
  const plain = slugOf(name) ?? label;
  const base = used.has(plain) && !plain.endsWith(label) ? `${plain}-${label}` : plain;
  let slug = base;
  for (let number = 2; used.has(slug); number++) slug = `${base}-${number}`;
  return slug;
}
