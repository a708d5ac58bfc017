import { sum } from 'd3-array';
import { useIsFullAdmin, useMe } from '../../api/index.ts';
import { Figure, Figures, formatCount, formatDollars, formatNumber } from '../../ui/index.ts';
import { withUnpriced } from './cost.tsx';
import { type Run, useAgents, useOpenQuestions } from './reads.ts';

export function Headline({ live, queue }: { live: readonly Run[]; queue: readonly Run[] }) {
  const me = useMe().person.id;
  const questions = useOpenQuestions();
  const mine = questions.filter(({ userId }) => userId === me).length;
  const working = live.filter(({ status }) => status === 'working');
  const stopped = live.filter(({ status }) => status === 'stopped');
  const atLimit = stopped.filter(({ stop }) => stop?.userId === null).length;
  return (
    <Figures>
      <Figure
        label="Working"
        value={formatNumber(working.length)}
        note={`On ${formatCount(working.filter(({ heldTaskId }) => heldTaskId).length, 'task')}`}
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
        note={formatCount(
          sum(queue, ({ changeCount }) => changeCount),
          'change',
        )}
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
  const flat = sum(agents, ({ flatSubscription, todayUsd }) => (flatSubscription ? todayUsd : 0));
  return (
    <Figure
      label={label}
      value={total('todayUsd', 'today')}
      note={`${flat > 0 ? `${formatDollars(flat)} of it by subscribers · ` : ''}${total('monthUsd', 'month')} this month`}
    />
  );
}
