export { type ErrorCode, ToolError, TooManyRequests } from './errors.ts';
export { adviceOnMissingModule } from './missing-module.ts';
export { counted, didYouMean, keyOf, listed, shortened } from './sentences.ts';
