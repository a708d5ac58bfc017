import { TaskStatus } from '@tutti/events';
import { usePersonName } from '../../../api/index.ts';
import {
  ActorAvatar,
  doorOf,
  formatCount,
  formatDay,
  formatDuration,
  formatInstant,
  useActorName,
  WhyLink,
} from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { STATUS_NAMES } from '../work/marks.tsx';
import { useSprints } from '../work/reads.ts';
import type { TaskDetails } from '../work/types.ts';
import classes from './panel.module.css';

type Entry = TaskDetails['history'][number];

interface Names {
  person: (id: string) => string;
  sprint: (id: string) => string;
}

const list = new Intl.ListFormat('en-GB');

export function History({ projectId, entries }: { projectId: string; entries: Entry[] }) {
  const sprints = useSprints(projectId).data;
  const actorName = useActorName();
  const names: Names = {
    person: usePersonName(),
    sprint: (id) => sprints?.find((sprint) => sprint.id === id)?.name ?? id,
  };
  return (
    <PanelSection title="History">
      <ol className={classes.history}>
        {entries.toReversed().map(({ version, actor, action, changes, note, at, traceId }) => (
          <li key={version}>
            <ActorAvatar actor={actor} size={16} />
            <span>
              <b>{actorName(actor)}</b>
              {doorOf(actor) && `, through ${doorOf(actor)},`}{' '}
              {action === 'changed'
                ? list.format(changes.map((change) => phrase(change, names)))
                : `${action} it`}
              {note && `: “${note}”`} · <time dateTime={at}>{formatInstant(at)}</time>
            </span>
            <WhyLink traceId={traceId} />
          </li>
        ))}
      </ol>
    </PanelSection>
  );
}

function phrase({ field, from, to }: Entry['changes'][number], names: Names): string {
  const text = Array.isArray(to) ? to.join(', ') : String(to ?? '');
  switch (field) {
    case 'status':
      return `moved it from ${STATUS_NAMES[TaskStatus.parse(from)]} to ${STATUS_NAMES[TaskStatus.parse(to)]}`;
    case 'title':
      return `renamed it “${text}”`;
    case 'assignee':
      return text ? `assigned it to ${names.person(text)}` : 'unassigned it';
    case 'sprintId':
      return `moved it to ${text ? names.sprint(text) : 'the backlog'}`;
    case 'storyId':
      return text ? `made it part of ${text}` : 'took it out of its story';
    case 'estimateMinutes':
      return text ? `estimated it at ${formatDuration(Number(to))}` : 'removed the estimate';
    case 'storyPoints':
      return text ? `estimated it at ${formatCount(Number(to), 'point')}` : 'removed the estimate';
    case 'priority':
      return text ? `set its priority to ${text}` : 'cleared its priority';
    case 'agent':
      return text ? `gave it to @${text}` : `took it from @${String(from)}`;
    case 'epicId':
      return text ? `put it in ${text}` : 'took it out of its epic';
    case 'projectId':
      return 'moved it to another project';
    case 'labels':
      return text ? `labelled it ${text}` : 'removed its labels';
    case 'blockedBy':
      return text ? `made it wait for ${text}` : 'removed its blockers';
    case 'dueDate':
      return text ? `made it due on ${formatDay(text)}` : 'removed its due date';
    case 'acceptanceCriteria':
      return 'changed the acceptance criteria';
    default:
      return `changed the ${field}`;
  }
}
