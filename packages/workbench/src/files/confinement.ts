import { existsSync, lstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Host } from '@tutti/core';
import { listed, ToolError } from '@tutti/wording';

const ENV_FILE = /^\.env($|[.-])|\.env$|^\.envrc$/i;
const KEY_FILE =
  /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$|\.(key|p12|pfx|jks|keystore|ppk)$|^\.(npmrc|netrc|pgpass|git-credentials)$/i;
const KEY_FOLDER = /^\.(ssh|gnupg|aws)$/i;

export interface Access {
  /** The argument that an error names. */
  field?: string;
  /** Only environment-manager sets this. */
  envFiles?: boolean;
}

/** What file tools may reach: the roots, with every symlink resolved, less Tutti's own data and all secrets. */
export class Confinement {
  readonly #roots: readonly string[];
  readonly #private: readonly string[];
  readonly #onlyLinked: boolean;

  constructor(host: Host) {
    this.#roots = host.roots;
    this.#onlyLinked = host.onlyLinkedRoots ?? false;
    this.#private = host.privatePaths.map(realLocation);
  }

  /** The real path of a file that exists and may be read. */
  file(path: string, access: Access = {}): string {
    const { real, stats } = this.entry(path, access);
    if (stats.isFile()) return real;
    throw refusal(
      'invalid_argument',
      access,
      `${path} is ${stats.isDirectory() ? 'a folder' : 'a device or pipe'}, not a file.`,
    );
  }

  /** The real path of a folder that exists and may be read. */
  folder(path: string, access: Access = {}): string {
    const { real, stats } = this.entry(path, access);
    if (stats.isDirectory()) return real;
    throw refusal('invalid_argument', access, `${path} is a file, not a folder.`);
  }

  /** For an argument that may name either. */
  entry(path: string, access: Access = {}): { real: string; stats: Stats } {
    const real = this.target(path, access);
    if (existsSync(real)) return { real, stats: statSync(real) };
    const start = isAbsolute(path) ? '' : ` Relative paths start at ${this.#roots[0]}.`;
    throw refusal('not_found', access, `${path} does not exist.${start}`);
  }

  /** The real path of a place that may be written to. It need not exist. */
  target(path: string, access: Access = {}): string {
    const [first] = this.#roots;
    if (first === undefined) {
      const reason = this.#onlyLinked
        ? 'No folder is linked to your projects. Ask an admin to link one.'
        : 'Tutti has no folder to work in. Start it with --root DIR.';
      throw refusal('forbidden', access, reason);
    }
    const given = resolve(first, path);
    const real = realLocation(given);
    const reason = this.objection(real, access) ?? secrecyOf(basename(given), access);
    if (reason) throw refusal('forbidden', access, `${path} ${reason}.`);
    // Writing through a link to nowhere would create its target, wherever that is.
    if (isDanglingLink(real)) throw refusal('not_found', access, `${path} goes through a link to nowhere.`);
    return real;
  }

  /** Why a real path is out of bounds, if it is. For paths that a tool finds by itself, such as imports. */
  objection(real: string, access: Access = {}): string | undefined {
    if (this.#private.some((place) => isWithin(place, real)))
      return "is Tutti's own data or config, which no tool reads";
    const root = this.rootOf(real);
    if (root === undefined) {
      const fix = this.#onlyLinked
        ? 'Ask an admin to link its root to your project'
        : 'Start Tutti with another --root to allow it';
      return `is outside ${listed(this.#roots)}. ${fix}`;
    }
    if (real.split(sep).some((part) => KEY_FOLDER.test(part)))
      return 'is in a folder of keys, which no tool reads';
    return secrecyOf(basename(real), access);
  }

  rootOf(real: string): string | undefined {
    return this.#roots.find((root) => isWithin(root, real));
  }

  /** A real path as results show it, and as it can be given back: from the first root, if it is in that. */
  shown(real: string): string {
    const [first] = this.#roots;
    return first !== undefined && isWithin(first, real) ? relativePath(first, real) : real;
  }
}

/** With forward slashes on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/') || '.';
}

function secrecyOf(name: string, { envFiles }: Access): string | undefined {
  if (KEY_FILE.test(name)) return 'holds keys or passwords, which no tool reads';
  if (!envFiles && ENV_FILE.test(name)) return 'is an environment file, which only environment-manager reads';
  return undefined;
}

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Resolves the symlinks in as much of a path as exists. */
function realLocation(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realLocation(dirname(path)), basename(path));
}

function isDanglingLink(path: string): boolean {
  if (existsSync(path) || dirname(path) === path) return false;
  if (!existsSync(dirname(path))) return isDanglingLink(dirname(path));
  return statSync(dirname(path)).isDirectory() && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function refusal(code: ToolError['code'], { field }: Access, message: string): ToolError {
  return new ToolError(code, field ? `${field}: ${message}` : message);
}
