export { type ErrorCode, ToolError, TooManyRequests } from './errors.ts';
export { counted, didYouMean, keyOf, listed, shortened } from './sentences.ts';
