import type { Envelope } from '@tutti/events';
import { either, followersOf, person } from './audiences.ts';
import { type Audience, type Kind, type News, onEach } from './kind.ts';

function run({ runId, taskId, agent }: { runId: string; taskId?: string | undefined; agent: string }) {
  return { type: 'run', id: runId, title: `${agent} on ${taskId ?? runId}`, path: `/agents/runs/${runId}` };
}

function asking({ payload }: Envelope<'agent:question-asked'>, says: string): News {
  const about = { ...run(payload), type: 'question', id: payload.questionId, title: payload.question };
  return { to: person(payload.askedOf), about, says, topic: payload.runId };
}

/** A run that ends withdraws its questions. */
const answered: Kind['ends'] = {
  'agent:question-answered': ({ payload }) => ({ about: payload.questionId }),
  ...onEach(['agent:run-finished', 'agent:run-lost', 'agent:run-reviewed'], ({ payload }) => ({
    topic: payload.runId,
  })),
};

export const question: Kind = {
  name: 'question',
  tells: { 'agent:question-asked': (event) => !event.payload.isApproval && asking(event, 'asks you') },
  ends: answered,
};

export const approval: Kind = {
  name: 'approval',
  tells: {
    'agent:question-asked': (event) => event.payload.isApproval && asking(event, 'needs your approval'),
    'workflow:approval-requested': ({ payload: { runId, name, approver } }) => ({
      to: person(approver),
      about: { type: 'workflow-run', id: runId, title: name, path: '/workflows' },
      says: 'A workflow waits for your decision',
      isImpersonal: true,
      needs: { personal: true },
    }),
  },
  ends: {
    ...answered,
    ...onEach(['workflow:step-changed', 'workflow:cancelled', 'workflow:failed'], ({ payload }) => ({
      about: payload.runId,
    })),
  },
};

const peopleAmong =
  (audience: Audience): Audience =>
  async (directory, db) =>
    (await audience(directory, db)).filter(({ keyId }) => !keyId);

export const runFinished: Kind = {
  name: 'run-finished',
  tells: {
    async 'agent:run-finished'({ payload }, board) {
      if (!payload.needsReview) return undefined;
      const followers = payload.taskId ? [peopleAmong(await followersOf(payload.taskId, board))] : [];
      return {
        to: either(person(payload.userId), ...followers),
        about: run(payload),
        says: `${payload.agent} has finished`,
        text: payload.summary,
        isImpersonal: true,
      };
    },
  },
  ends: { 'agent:run-reviewed': ({ payload }) => payload.after && { about: payload.runId } },
};

export const runLost: Kind = {
  name: 'run-lost',
  tells: {
    'agent:run-lost': ({ payload }) =>
      payload.taskId && {
        to: person(payload.userId),
        about: run(payload),
        says: `${payload.agent} has gone silent`,
        isImpersonal: true,
      },
  },
  ends: onEach(['agent:run-resumed', 'agent:run-reviewed'], ({ payload }) => ({ about: payload.runId })),
};
