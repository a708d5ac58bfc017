export { architectureMap } from './architecture.ts';
export { dependencyGraph } from './graph.ts';
export { trackChanges } from './history.ts';
export { explainModule } from './module.ts';
export { searchCode } from './search.ts';
