import { Link } from '@tanstack/react-router';
import { type ComponentType, lazy, Suspense, useState } from 'react';
import { z } from 'zod';
import { useMe, useUnsent } from '../../../api/index.ts';
import { Notice } from '../../../ui/messages/notice.tsx';
import {
  nearestLimit,
  type Question,
  type Run,
  shareOf,
  useLiveRuns,
  useOpenQuestions,
  WARNING_SHARE,
} from '../reads.ts';

/** A run of the person's own that is near a limit, or that they did not stop themselves. */
export interface Alert {
  /** Another stop, or another limit, is another alert. */
  id: string;
  run: Run;
}

/** What waits for the person. */
export interface Attention {
  questions: Question[];
  alerts: Alert[];
  dismiss: (alert: Alert) => void;
}

const Dismissed = z.array(z.string());
const MOST_REMEMBERED = 100;

export function useAttention(): Attention {
  const { id: me, role } = useMe().person;
  const [dismissed = [], setDismissed] = useUnsent('dismissed agent alerts', Dismissed);
  const isMine = ({ userId }: Question | Run) => userId === me && role !== 'viewer';
  const alerts = new Map(
    useLiveRuns()
      .filter(isMine)
      .flatMap((run) => alertOn(run).map((id) => [id, { id, run }] as const)),
  );
  return {
    questions: useOpenQuestions().filter(isMine),
    alerts: [...alerts.values()].filter(({ id }) => !dismissed.includes(id)),
    dismiss: ({ id }) => setDismissed([...dismissed, id].slice(-MOST_REMEMBERED)),
  };
}

/** Runs that share a day's or a month's limit share its warning. */
function alertOn(run: Run): string[] {
  if (run.stop) return run.stop.userId === run.userId ? [] : [`${run.id} ${run.stop.at}`];
  const limit = nearestLimit(run);
  if (!limit || shareOf(limit) < WARNING_SHARE) return [];
  const { of, period, maxUsd } = limit;
  const holder =
    period === 'run' ? run.id : `${of === 'key' ? run.keyId : run.projectId} ${new Date().toDateString()}`;
  return [`${holder} ${period} ${maxUsd}`];
}

function PlainBanner({ questions, alerts }: Attention) {
  return (
    questions.length + alerts.length > 0 && (
      <Notice banner>
        <Link to="/agents" reloadDocument>
          An agent needs you.
        </Link>
      </Notice>
    )
  );
}

const Banners = lazy<ComponentType<Attention>>(() =>
  import('./banners.tsx').catch(() => ({ default: PlainBanner })),
);

/** Above every page. Its code is loaded when it is first needed. */
export function AgentBanners(attention: Attention) {
  const [isNeeded, setNeeded] = useState(false);
  if (!isNeeded && attention.questions.length + attention.alerts.length > 0) setNeeded(true);
  return <Suspense>{isNeeded && <Banners {...attention} />}</Suspense>;
}
