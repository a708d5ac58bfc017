import type { Node } from 'oxc-parser';
import type { Details } from './endpoint.ts';
import type { Trial } from './tracing/tracer.ts';

/** What has routes, and may be mounted on others: an app, a router or a plugin's scope. */
export interface Router {
  at: Node;
  /** Whether it can serve requests by itself, and so needs no mount. */
  isApp: boolean;
  mounts: { parent: Router; prefix: string; trial: Trial | undefined }[];
}

/** A router as the code holds it. `basePath('/a')` and `route('/a')` give another view of the same one. */
export interface View {
  router: Router;
  base: string;
  /** The paths that a verb without one takes, as in `route('/a').get(…)` or `get('/a', …).post(…)`. */
  lastPaths?: string[];
  isOneRoute?: boolean;
}

export interface Route {
  router: Router;
  methods: string[];
  paths: string[];
  at: Node;
  details: Details;
  trial: Trial | undefined;
}
