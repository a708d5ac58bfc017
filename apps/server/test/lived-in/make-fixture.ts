import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSqliteFile } from '../../../../packages/store/src/engines/sqlite-file.ts';
import { version } from '../../src/version.ts';
import { runTutti } from '../tutti-process.ts';
import { RELEASES } from './releases.ts';
import { startLivedIn } from './start.ts';

// Keeps what this version stores, for later ones to open. Once a version is released, its folder is never remade.
const folder = join(RELEASES, version);
await rm(folder, { recursive: true, force: true });
await mkdir(join(folder, 'data'), { recursive: true });

await using tutti = await startLivedIn();
const { code, stderr } = await runTutti(['backup', join(folder, 'backup.gz'), '--data', tutti.dataDir]);
if (code !== 0) throw new Error(stderr);
await tutti.kill('SIGTERM');
// Copied by a vacuum, since deleted rows would otherwise come along, and a lease names its machine.
const database = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
database.prepare('vacuum into ?').run(join(folder, 'data', 'tutti.db'));
database.close();
await writeFile(join(folder, 'record.json'), `${JSON.stringify(tutti.record)}\n`);
process.stdout.write(`Made ${folder}.\n`);
