import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ToolError } from '@tutti/wording';
import { type Confinement, readText } from '@tutti/workbench';
import { type ParseError, parse } from 'jsonc-parser';
import type { z } from 'zod';

/** The real path of a file that a tool came upon by itself, if it exists and may be read. */
export function admitted(files: Confinement, path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const real = realpathSync.native(path);
  return !files.objection(real) && statSync(real).isFile() ? real : undefined;
}

/** The nearest folder, from this one up to its root, that has a package.json. */
export function packageFolderOf(files: Confinement, folder: string): string | undefined {
  if (admitted(files, join(folder, 'package.json'))) return folder;
  const above = dirname(folder);
  return above !== folder && files.rootOf(above) ? packageFolderOf(files, above) : undefined;
}

/** Reads an admitted JSON file, with or without comments. `kind` says what it should be: "a source map". */
export function readJson<Shape>(
  files: Confinement,
  real: string,
  kind: string,
  shape: z.ZodType<Shape>,
): Shape {
  const name = files.shown(real);
  return parseJson(readText(real, name, { limitMb: 100 }), name, kind, shape);
}

export function parseJson<Shape>(text: string, name: string, kind: string, shape: z.ZodType<Shape>): Shape {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new ToolError('invalid_argument', `${name} is not ${kind}: its JSON is broken on line ${line}.`);
  }
  const { success, data, error } = shape.safeParse(value);
  if (success) return data;
  const field = error.issues[0]?.path.join('.') || 'its content';
  throw new ToolError(
    'invalid_argument',
    `${name} is not ${kind}: ${field} is missing or of the wrong type.`,
  );
}
