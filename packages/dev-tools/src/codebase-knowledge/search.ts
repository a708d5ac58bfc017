import { shortened } from '@tutti/wording';
import { readText, type WorkerContext, walk } from '@tutti/workbench';
import { eachFile } from '../shared/syntax/source.ts';

const MOST_KEPT = 50_000;
const NOT_TEXT = /\.(png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|eot|pdf|zip|t?gz|wasm|node|mp[34]|webm)$/i;

interface Search {
  directory: string;
  pattern: string;
  fileExtensions?: string[];
  ignoreCase: boolean;
}

export function searchCode(
  { directory, pattern, fileExtensions = [], ignoreCase }: Search,
  worker: WorkerContext,
) {
  const endings = fileExtensions.map((ending) => `.${ending.replace(/^\*?\./, '').toLowerCase()}`);
  const wants = (name: string) =>
    endings.length > 0 ? endings.some((ending) => name.toLowerCase().endsWith(ending)) : !NOT_TEXT.test(name);
  const found = walk(worker.files, worker.files.folder(directory, { field: 'directory' }), { wants });
  const matcher = matcherFor(pattern, ignoreCase ? 'i' : '');

  const matches: { file: string; line: number; text: string }[] = [];
  let total = 0;
  const searched = eachFile(found, worker, ({ real, path }) => {
    for (const [index, line] of readText(real, path)
      .split(/\r\n?|\n/)
      .entries()) {
      const at = line.search(matcher);
      if (at === -1 || total++ >= MOST_KEPT) continue;
      matches.push({
        file: path,
        line: index + 1,
        text: shortened(line.slice(Math.max(at - 100, 0), at + 300), 200),
      });
    }
  });
  return { matches, total, filesSearched: searched.length, skipped: found.skipped };
}

/** `save(user)` finds that very text, and `save\w+` what it describes. */
function matcherFor(pattern: string, flags: string): RegExp {
  const literal = pattern.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  try {
    const described = new RegExp(pattern, flags);
    // `a || b` is a valid expression too, and would match every line.
    return new RegExp(described.test('') && described.test('\0') ? literal : `${pattern}|${literal}`, flags);
  } catch {
    return new RegExp(literal, flags);
  }
}
