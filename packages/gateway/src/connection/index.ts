// All that needs the MCP client. It loads when the first outside server starts.
export { Connection } from './connection.ts';
export { asToolError, isBroken, lacksScope, needsSignIn, neverArrived, reasonOf } from './failures.ts';
