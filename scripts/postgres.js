import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fail, findOnPath, freePort } from './run.js';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** A language's collation, as real servers have, so that a query which needs byte order shows it. */
const LOCALE = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
const SETTINGS = '-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300';

/**
 * Starts a throw-away PostgreSQL on loopback, from the installed binaries. Unless it is `durable` it
 * does not wait for the disk: its commits then survive its own crash, but not the machine's. With `tls` it has a self-signed certificate.
 */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const binaries = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'tutti-postgres-'));
  const account = unprivilegedAccount();
  if (account) chownSync(folder, account.uid, account.gid);

  /** @type {(program: string, ...args: string[]) => Promise<{ stdout: string }>} */
  const pg = (program, ...args) => {
    const env = { ...process.env, PGDATA: join(folder, 'data'), PGCTLTIMEOUT: '180' };
    return promisify(execFile)(join(binaries, program), args, { cwd: folder, env, ...account });
  };

  await pg('initdb', '--username=tutti', '--auth=trust', '--no-sync', ...LOCALE);
  const certificate = join(folder, 'data', 'server.crt');
  if (tls) {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost';
    await promisify(execFile)('openssl', request.split(' '), { cwd: dirname(certificate), ...account });
  }
  const port = await freePort();
  const urlOf = (database = 'postgres') => `postgres://tutti@127.0.0.1:${port}/${database}`;
  const options = `-p ${port} ${SETTINGS} -c fsync=${durable} -c ssl=${tls}`;
  let isUp = false;
  let databases = 0;

  async function start() {
    await pg('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start');
    isUp = true;
  }

  /** Ends it with no checkpoint, so that the next start must recover from its write-ahead log. */
  async function crash() {
    await pg('pg_ctl', '-w', '-m', 'immediate', 'stop');
    isUp = false;
  }

  async function stop() {
    if (isUp) await crash();
    rmSync(folder, { recursive: true, force: true });
  }

  await start();
  return {
    url: urlOf(),
    certificate,
    /** Gives the URL of a new, empty database. */
    async createDatabase() {
      const name = `workspace_${++databases}`;
      await pg('createdb', `--maintenance-db=${urlOf()}`, name);
      return urlOf(name);
    },
    /** Checks every table against its indexes, and gives what is wrong. */
    findCorruption: () =>
      pg('pg_amcheck', '--install-missing', '--heapallindexed', urlOf()).then(
        () => [],
        (error) => [String(error)],
      ),
    start,
    crash,
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** Debian keeps the server's programs off the PATH, a folder for each version. */
function findBinaries() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const initdb =
    versions
      .toSorted((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_HOME, version, 'bin', 'initdb'))
      .find((path) => existsSync(path)) ?? findOnPath(['initdb']);
  return initdb ? dirname(initdb) : fail('Install PostgreSQL 15 or later, with initdb on the PATH.');
}

/** PostgreSQL refuses to run as root. */
function unprivilegedAccount() {
  if (process.getuid?.() !== 0) return undefined;
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
