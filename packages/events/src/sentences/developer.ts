import { formatCount, formatNumber } from '../format.ts';
import { did, news, type Sentences, type Thing } from './grammar.ts';

/** These things have no page of their own, so they lead to their events. */
const among =
  (pattern: string) =>
  (name: string | null): Thing => ({ name: name ?? 'some code', to: '/events', search: { pattern } });

const code = among('code:*');
const tests = among('test:*');
const docs = among('docs:*');
const perf = among('perf:*');
const build = among('{cicd,deploy}:*');
const github = among('github:*');
const table = among('db:*');
const workflow = among('workflow:*');
const outside = among('gateway:*');

const STATES = {
  draft: 'is a draft',
  open: 'is ready for review',
  merged: 'was merged',
  closed: 'was closed',
};

export const developerSentences: Sentences = {
  'code:commit-analyzed': ({ stats }) =>
    did('analysed', code(`a change to ${formatCount(stats.filesChanged, 'file')}`)),
  'code:review-completed': ({ files, issues }) =>
    did('reviewed', code(files[0] ?? null), `and found ${formatCount(issues, 'issue')}`),
  'code:dependency-alert': (p) => did(`found a ${p.severity} vulnerability in`, code(p.package)),
  'test:generated': (p) => did(`generated ${formatCount(p.testCount, 'test')} for`, tests(p.filePath)),
  'test:coverage-report': (p) =>
    did(`measured ${formatNumber(p.coverage, 0)}% coverage of`, tests(p.filePath)),
  'docs:api-updated': (p) => did('found a change to', docs(`${p.method} ${p.endpoint}`)),
  'docs:stale-detected': (p) => did('found missing or stale docs in', docs(p.filePath)),
  'perf:bottleneck-found': (p) => did('found a bottleneck at', perf(p.location)),
  'perf:profile-completed': (p) => did('benchmarked', perf(p.target)),
  'db:schema-changed': (p) => news('The table', table(p.table), `was ${p.changeType}`),
  'db:index-suggestion': (p) => did('found that', table(p.table), 'would gain from an index'),

  'cicd:pipeline-completed': ({ status, branch }) =>
    status === 'success' ? news('The build of', build(branch), 'passed') : null,
  'cicd:build-failed': (p) => news('The build of', build(p.branch), `failed at ${p.stage}`),
  'deploy:release-created': (p) => news('The release', build(p.tag), `of ${p.repo} is out`),

  'github:pull-request-changed': ({ isNews, change: { ref, title, state } }) =>
    isNews ? news('The pull request', github(`${ref} ${title}`), STATES[state]) : null,
  'github:push-changed': ({ isNews, change: { kind, title, branch } }) =>
    isNews && kind === 'commit' ? news('The commit', github(title), `reached ${branch}`) : null,
  'github:change-taken-back': (p) => did('took back the moves of', github(p.changeId)),

  'gateway:server-added': (p) => did('connected the server', outside(p.server)),
  'gateway:server-updated': (p) => did('edited the server', outside(p.server)),
  'gateway:server-removed': (p) => did('removed the server', outside(p.server)),
  'gateway:server-toggled': (p) => did('turned', outside(p.server), p.enabled ? 'on' : 'off'),
  'gateway:restart-requested': (p) => did('restarted', outside(p.server)),
  'gateway:server-changed': null,

  'workflow:created': (p) => did('created the workflow', workflow(p.name)),
  'workflow:updated': (p) => did('changed the workflow', workflow(p.name)),
  'workflow:deleted': (p) => did('deleted the workflow', workflow(p.name)),
  'workflow:restored': (p) => did('restored the workflow', workflow(p.name)),
  'workflow:step-changed': null,
  'workflow:approval-requested': (p) => news('The workflow', workflow(p.name), 'waits for a person'),
  'workflow:cancelled': (p) => did('cancelled a run of', workflow(p.name)),
  'workflow:stopped': (p) => news('The workflow', workflow(p.name), `was stopped. ${p.reason}`),
  'workflow:triggered': (p) => did('ran the workflow', workflow(p.name)),
  'workflow:completed': (p) => news('The workflow', workflow(p.name), 'finished'),
  'workflow:failed': (p) => news('The workflow', workflow(p.name), 'failed'),
};
