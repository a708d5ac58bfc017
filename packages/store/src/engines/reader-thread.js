// Runs SQLite's long reads for reader-threads.ts. It is plain JavaScript, so that Node can start it as it is.
import { constants, setPriority } from 'node:os';
import { serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';

/** The main thread unpacks a page at a time, and serves others in between. */
const PAGE = 500;

// Only on Linux does this lower the thread alone.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const database = new DatabaseSync(String(workerData), { readOnly: true, timeout: 5_000 });
database.exec('pragma cache_size = -16000');

/** @param {{ sql: string, parameters: unknown[] }} query */
function answer({ sql, parameters }) {
  try {
    const rows = [];
    for (const row of database.prepare(sql).iterate(...parameters)) {
      if (rows.push(row) === PAGE) send(rows.splice(0), false);
    }
    send(rows, true);
  } catch (error) {
    // The driver's errors lose their message and code on the way between threads.
    const code = error instanceof Error && 'sqliteCodeName' in error ? error.sqliteCodeName : undefined;
    parentPort?.postMessage({ failure: { message: String(error), code } }, []);
  }
}

/** @type {(rows: unknown[], isLast: boolean) => void} */
const send = (rows, isLast) => parentPort?.postMessage({ page: serialize(rows), isLast }, []);

parentPort?.on('message', answer);
