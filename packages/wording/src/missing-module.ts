/** How Node, and the native packages that Tutti loads, say that a part of them is not installed. */
const MISSING =
  /^(Cannot find (package|module|native binding)|No native build was found|The package ".*" could not be found)/;

/** What to run, if an error comes from an install that lacks a part. */
export function adviceOnMissingModule(error: unknown): string | undefined {
  const [cause = ''] = error instanceof Error ? error.message.trim().split('\n') : [];
  if (!MISSING.test(cause)) return undefined;
  return `Tutti's install is incomplete. Run "npm install --global ./tutti-*.tgz" again, without --omit=optional; in a checkout, delete node_modules and run "npm run build". ${cause}`;
}
