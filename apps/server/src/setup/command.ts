import { fileURLToPath } from 'node:url';

/** The built `tutti` command, which lies beside every other part of the bundle. */
export const COMMAND = fileURLToPath(new URL('tutti.js', import.meta.url));
