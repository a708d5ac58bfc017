import { sum } from 'd3-array';
import { useIsFullAdmin, useMe } from '../../api/index.ts';
import { Figure, Figures, formatAge, formatCount, formatNumber } from '../../ui/index.ts';
import { withUnpriced } from './cost.tsx';
import { type Run, useAgents, useOpenQuestions } from './reads.ts';

export function Headline({ live, queue }: { live: readonly Run[]; queue: readonly Run[] }) {
  const me = useMe().person.id;
  const questions = useOpenQuestions();
  const mine = questions.filter(({ userId }) => userId === me).length;
  const working = live.filter(({ status }) => status === 'working');
  const stopped = live.filter(({ status }) => status === 'stopped');
  const untasked = working.filter(({ heldTaskId }) => !heldTaskId).length;
  const oldest = queue.at(-1)?.finishedAt;
  const atLimit = stopped.filter(({ stop }) => stop?.userId === null).length;
  return (
    <Figures>
      <Figure
        label="Working"
        value={formatNumber(working.length)}
        note={untasked > 0 ? `${untasked} of them with no task` : `On ${formatCount(working.length, 'task')}`}
      />
      <Figure
        label="Held up"
        value={formatNumber(stopped.length + live.filter(({ waitingOn }) => waitingOn === 'answer').length)}
        note={
          [mine > 0 && `${formatCount(mine, 'question')} for you`, atLimit > 0 && `${atLimit} at a limit`]
            .filter(Boolean)
            .join(', ') || 'By a question or a stop'
        }
      />
      <Figure
        label="To review"
        value={formatNumber(queue.length)}
        note={oldest ? `The first came ${formatAge(oldest).replace(/^now$/, 'just now')}` : 'Nothing waits'}
      />
      <CostToday />
    </Figures>
  );
}

function CostToday() {
  const { agents = [] } = useAgents().data ?? {};
  const label = useIsFullAdmin() ? 'Today, at list price' : 'Your agents today, at list price';
  if (agents.length === 0) return <Figure label="Cost" value="–" note="For admins and each agent's person" />;
  const total = (field: 'todayUsd' | 'monthUsd', period: 'today' | 'month') =>
    withUnpriced(
      sum(agents, (agent) => agent[field]),
      agents.some(({ hasUnpriced }) => hasUnpriced[period]),
    );

  return (
    <Figure
      label={label}
      value={total('todayUsd', 'today')}
      note={`${total('monthUsd', 'month')} this month`}
    />
  );
}
