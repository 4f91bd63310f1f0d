import { open } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { header, line } from "./backup-format";

/** Opens a backup. Its batches end in an error unless the file is whole. */
export async function readBackup(file: string) {
  const handle = await open(file).catch((error: Error) => {
    throw new Error(`Cannot read the backup: ${error.message}`);
  });
  // An error reaches the reader through the last stream.
  const input = pipeline(handle.createReadStream(), createGunzip(), () => {});
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  const next = async (): Promise<unknown> => JSON.parse((await lines.next()).value ?? "");
  const refuse = (fault: string) => new Error(`${file} ${fault}. Nothing was changed.`);

  const first = await next()
    .then(header.parse)
    .catch(() => {
      input.destroy();
      throw refuse("is not a backup made by `sursa-console backup`, or is cut off");
    });

  async function* batches() {
    const damaged = () => Promise.reject(refuse("is cut off or damaged"));
    for (let rows = 0; ;) {
      const read = await next().then(line.parse).catch(damaged);
      if ("table" in read) {
        rows += read.rows.length;
        yield read;
        continue;
      }
      // Gzip's checksum comes after the last line.
      const { done } = await lines.next().catch(damaged);
      return done && read.end.rows === rows ? undefined : damaged();
    }
  }

  return { ...first, batches, close: () => input.destroy() };
}
