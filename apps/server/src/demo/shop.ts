import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** The team's made-up code, with a few flaws for the developer servers to find. */
const FILES = {
  'package.json': JSON.stringify({
    name: 'harbour-shop',
    dependencies: { express: '^5.1.0', 'left-pad': '^1.3.0' },
  }),
  'src/basket.ts': `export interface Line {
  isbn: string;
  price: number;
  count: number;
}

/** The basket's total, with VAT. */
export function total(lines: Line[], vat: number): number {
  let sum = 0;
  for (const line of lines) sum += line.price * line.count;
  return sum == 0 ? 0 : Math.round(sum * (1 + vat) * 100) / 100;
}

export function merge(saved: Line[], current: Line[]): Line[] {
  return [...current, ...saved.filter(({ isbn }) => !current.find((line) => line.isbn === isbn))];
}
`,
  'src/app.ts': `import express from 'express';
import { total } from './basket';

export const app = express();
app.get('/books/:isbn', (request, response) => response.json({ isbn: request.params.isbn }));
app.post('/basket/total', (request, response) => response.json(total(request.body.lines, 0.07)));
`,
  'logs/staging.log': `2026-03-02T09:00:00Z INFO listening on 3000
2026-03-02T09:04:11Z ERROR receipt for order 1042 bounced
2026-03-02T09:09:52Z WARN slow query on reviews, 1840 ms
2026-03-02T09:15:30Z ERROR receipt for order 1047 bounced
`,
  '.env': 'PORT=3000\nMAIL_FROM=shop@example.com\n',
  '.env.example': 'PORT=\nMAIL_FROM=\nCARRIER_URL=\n',
  Dockerfile: 'FROM node:latest\nCOPY . .\nRUN npm install\nCMD npm start\n',
};

export async function writeShop(folder: string): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}
