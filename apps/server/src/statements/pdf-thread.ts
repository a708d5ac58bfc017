import { parentPort, workerData } from 'node:worker_threads';
import { statementPdf } from './pdf.ts';
import type { Printing } from './wording.ts';

const printing: Printing = workerData;
parentPort?.postMessage(await statementPdf(printing));
