import {
  Check,
  CircleHelp,
  CircleSlash,
  Dot,
  Flag,
  Hand,
  LogOut,
  type LucideIcon,
  MessageSquare,
  Play,
  Square,
  TriangleAlert,
} from 'lucide-react';
import { type ToolOutput, usePersonName } from '../../../api/index.ts';
import { formatMoment, Section } from '../../../ui/index.ts';
import classes from './receipt.module.css';

type Entry = ToolOutput<'agent-runs', 'get-run'>['timeline'][number];

const VERDICTS: Record<string, string> = {
  accept: 'accepted it',
  'send-back': 'sent it back',
  'take-back': 'took it back',
};

/** `who` is the person who caused it, if one did. */
const KINDS: Record<Entry['kind'], [LucideIcon, (text: string, who: string | null) => string]> = {
  started: [Play, () => 'Began'],
  took: [Hand, (task) => `Took ${task}`],
  released: [LogOut, (task, who) => (who ? `${who} moved ${task} on` : `Released ${task}`)],
  progress: [Dot, (text) => text],
  asked: [CircleHelp, (question) => `Asked: ${question}`],
  answered: [MessageSquare, (answer, who) => `${who} answered: ${answer}`],
  warned: [TriangleAlert, (text) => text],
  stopped: [Square, (reason, who) => (who ? reason : `Stopped. ${reason}`)],
  resumed: [Play, (_, who) => (who ? `${who} let it go on` : 'Came back')],
  lost: [CircleSlash, (task) => (task ? `Was lost, and gave ${task} back` : 'Was lost')],
  finished: [Flag, () => 'Finished'],
  reviewed: [Check, (decision, who) => `${who} ${VERDICTS[decision] ?? 'undid the review'}`],
};

export function Timeline({ entries }: { entries: readonly Entry[] }) {
  const nameOf = usePersonName();
  return (
    <Section
      title="Timeline"
      description={entries[0]?.kind !== 'started' && `Its last ${entries.length} lines.`}
    >
      <ol className={classes.timeline}>
        {entries.map(({ at, kind, text, userId }, index) => {
          const [Icon, tell] = KINDS[kind];
          return (
            <li key={index} data-kind={kind}>
              <Icon size={20} />
              <span dir="auto">{tell(text, userId && nameOf(userId))}</span>
              <time dateTime={at}>{formatMoment(at)}</time>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
