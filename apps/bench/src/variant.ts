import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Builds Tutti with some text of one source file replaced, and gives its command. It lies beside dist/, and so finds the same packages. */
export async function buildVariant(name: string, file: string, text: string | RegExp, replacement: string) {
  const outDir = join(ROOT, 'node_modules/.cache', `tutti-${name}`);
  let isChanged = false;
  const transform = (code: string, id: string) => {
    if (!id.endsWith(file)) return undefined;
    const changed = code.replaceAll(text, replacement);
    isChanged ||= changed !== code;
    return changed;
  };
  await build({ cwd: ROOT, outDir, logLevel: 'error', plugins: [{ name, transform }] });
  if (!isChanged) throw new Error(`${file} no longer has ${String(text)}.`);
  return join(outDir, 'tutti.js');
}
