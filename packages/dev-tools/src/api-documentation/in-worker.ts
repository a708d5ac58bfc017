export { extractEndpoints } from './extract.ts';
export { findUndocumented } from './undocumented.ts';
