import { serveOrders } from '@tutti/workbench';

// The entry of a worker process. A server's parsers load here, on first use, and never in the suite's own.
// They are in its folder's in-worker.ts, which the build puts at the same path beside this file.
serveOrders((name) =>
  name === 'transfer'
    ? import('@tutti/transfer')
    : import(new URL(`${name}/in-worker.js`, import.meta.url).href),
);
