import { register } from 'tsx/esm/api';

register();
const { serveOrders } = await import('../workers/serve-orders.ts');
const { ToolError } = await import('@tutti/wording');

const functions = {
  echo: (input) => ({ input, pid: process.pid, token: process.env.TUTTI_TOKEN }),
  refuse() {
    throw new ToolError('not_found', 'No such thing.');
  },
  spin(_input, { progress }) {
    progress({ progress: process.pid });
    for (;;);
  },
  hoard() {
    for (const hoard = []; ; ) hoard.push(Buffer.alloc(100_000_000, 1));
  },
  crash: () => process.kill(process.pid, 'SIGSEGV'),
};

serveOrders(async () => functions);
