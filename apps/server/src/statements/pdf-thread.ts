import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { statementPdf } from './pdf.ts';
import type { Printing } from './wording.ts';

const printing = z.custom<Printing>().parse(workerData);
parentPort?.postMessage(await statementPdf(printing));
