import { formatCount, formatDollars, formatDuration } from '../format.ts';
import type { EventName } from '../index.ts';
import { did, minor, news, routine, type Sentence, type Sentences, type Thing } from './grammar.ts';

interface Run {
  runId: string;
  agent: string;
  taskId?: string | undefined;
}

const receipt = ({ runId }: Run, name: string): Thing => ({ name, to: '/agents', runId });
const itsWork = (run: Run) => receipt(run, run.taskId ?? run.runId);
const theRunOf = (run: Run, rest: string): Sentence => news('The run of', receipt(run, run.agent), rest);
const setting = (name: string): Thing => ({ name, to: '/settings', search: { tab: 'agents' } });

const LONGEST_QUOTE = 140;
const quoted = (text: string) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

const VERDICTS = { accept: 'accepted', 'send-back': 'sent back', 'take-back': 'took back' };

// Amounts are sent only to admins and the key's person, so a sentence must stand without them.
export const agentSentences: Required<Pick<Sentences, Extract<EventName, `agent:${string}`>>> = {
  'agent:run-started': (p) => routine(did('began', receipt(p, p.runId))),
  'agent:run-waiting': (p) =>
    routine(theRunOf(p, `waits for ${p.on === 'answer' ? 'an answer' : 'a prompt'}`)),
  'agent:run-resumed': (p) =>
    p.was === 'stopped' ? did('let', receipt(p, p.agent), 'go on') : routine(theRunOf(p, 'goes on')),
  'agent:run-finished': (p) =>
    p.needsReview ? did('handed in', itsWork(p), 'for review') : routine(theRunOf(p, 'ended')),
  'agent:run-stopped': (p) => theRunOf(p, `was stopped. ${p.reason}`),
  'agent:run-lost': (p) => ({ ...theRunOf(p, 'was lost'), routine: !p.taskId }),
  'agent:run-reviewed': (p) =>
    did(
      p.after ? VERDICTS[p.after.decision] : 'reopened the review of',
      receipt(p, `${p.agent}'s run`),
      p.taskId && `on ${p.taskId}`,
    ),
  'agent:progress-reported': (p) => minor(did('reported on', itsWork(p), quoted(p.text))),

  'agent:task-taken': (p) => routine(theRunOf(p, `holds ${p.taskId}`)),
  'agent:task-released': (p) =>
    routine(theRunOf(p, `released ${p.taskId} after ${formatDuration(p.workedSeconds / 60)} of work`)),
  'agent:task-abandoned': (p) => routine(theRunOf(p, `gave ${p.taskId} back`)),
  'agent:task-wanted': (p) => theRunOf(p, `is back, and wants ${p.taskId} again`),

  'agent:question-asked': (p, nameOf) => did(`asked ${nameOf(p.askedOf)}`, receipt(p, quoted(p.question))),
  'agent:question-answered': (p) =>
    did('answered', receipt(p, `${p.agent}'s question`), `with ${quoted(p.answer)}`),

  'agent:usage-recorded': (p) =>
    routine(theRunOf(p, `has made ${formatCount(p.requests, 'request')} to models`)),
  'agent:usage-booked': (p) => routine(theRunOf(p, `booked usage to ${p.taskId}`)),

  'agent:limit-set'({ keyId, period, after }) {
    const limit = setting(`${keyId ? "an agent's" : "the project's"} cost limit for a ${period}`);
    if (after) return did('set', limit, `to ${formatDollars(after.micros / 1_000_000)}`);
    return did(after === null ? 'lifted' : 'changed', limit);
  },
  'agent:limit-warned': (p) =>
    theRunOf(p, `has used 80% of ${p.of === 'key' ? 'its' : "the project's"} limit for a ${p.period}`),
  'agent:settings-changed': () => did('changed', setting("an agent's rules")),
  'agent:price-set': (p) => did(p.after ? 'set the price of' : 'removed the price of', setting(p.model)),
};
