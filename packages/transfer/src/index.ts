export { readImport } from './read/read-import.ts';
export { readPacked } from './read/read-packed.ts';
