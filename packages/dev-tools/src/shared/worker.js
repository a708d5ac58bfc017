// Starts a worker when Tutti runs from its source, as under test. The build puts worker.ts in its place.
import { register } from 'tsx/esm/api';

register();
await import('../worker.ts');
