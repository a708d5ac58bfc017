export { readImport } from './read/read-import.ts';
