import { basename, extname } from 'node:path';
import { counted } from '@tutti/wording';
import { type WorkerContext, walk } from '@tutti/workbench';

const MOST_FILES_NAMED = 12;

interface Folder {
  count: number;
  files: string[];
  folders: Map<string, Folder>;
}

const emptyFolder = (): Folder => ({ count: 0, files: [], folders: new Map() });

export function architectureMap(
  { directory, maxDepth }: { directory: string; maxDepth: number },
  worker: WorkerContext,
) {
  const real = worker.files.folder(directory, { field: 'directory' });
  const { files, skipped } = walk(worker.files, real);
  const root = emptyFolder();
  const types = new Map<string, number>();
  for (const { path } of files) {
    let folder = root;
    for (const name of path.split('/').slice(0, -1)) {
      const inner = folder.folders.get(name) ?? emptyFolder();
      folder.folders.set(name, inner);
      folder = inner;
      folder.count++;
    }
    folder.files.push(basename(path));
    const type = extname(path) || '(none)';
    types.set(type, (types.get(type) ?? 0) + 1);
  }

  return {
    lines: [`${basename(real)}/`, ...draw(root, '', maxDepth)],
    fileCount: files.length,
    fileTypes: [...types]
      .map(([extension, count]) => ({ extension, count }))
      .toSorted((a, b) => b.count - a.count)
      .slice(0, 10),
    manifests: files
      .map(({ path }) => path)
      .filter((path) =>
        /^(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|pom\.xml)$/.test(basename(path)),
      ),
    skipped,
  };
}

function draw({ folders, files }: Folder, indent: string, depth: number): string[] {
  if (depth === 0) return [];
  const more =
    files.length > MOST_FILES_NAMED ? [`… ${counted(files.length - MOST_FILES_NAMED, 'more file')}`] : [];
  const entries = [
    ...[...folders].map(([name, folder]) => ({
      label: `${name}/ (${counted(folder.count, 'file')})`,
      folder,
    })),
    ...[...files.slice(0, MOST_FILES_NAMED), ...more].map((label) => ({ label, folder: emptyFolder() })),
  ];
  return entries.flatMap(({ label, folder }, index) => {
    const [branch, below] = index === entries.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return [indent + branch + label, ...draw(folder, indent + below, depth - 1)];
  });
}
