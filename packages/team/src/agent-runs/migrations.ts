import { type Migration, required } from '@tutti/core';
import type { LimitPeriod, ReviewDecision, RunStatus } from '@tutti/events';
import { type CreateTableBuilder, sql } from 'kysely';

export const TIMELINE_KINDS = [
  'started',
  'took',
  'released',
  'progress',
  'asked',
  'answered',
  'warned',
  'stopped',
  'resumed',
  'lost',
  'finished',
  'reviewed',
] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];

/** `input` is what was not cached, and `output` includes reasoning. */
export type Tokens = { input: number; cachedInput: number; cacheWrite: number; output: number };

/** Amounts are millionths of a dollar, instants are UTC, flags are 0 or 1, and lists are JSON. */
export type Tables = {
  agent_runs: Tokens & {
    id: string;
    number: number;
    version: number;
    keyId: string;
    agent: string;
    userId: string;
    client: string | null;
    status: RunStatus;
    waitingOn: 'answer' | 'prompt' | null;
    /** The task that it holds or held last, and that task's project. */
    taskId: string | null;
    projectId: string | null;
    /** Null while it holds none. */
    heldSince: string | null;
    /** Its working time on the task that it holds: what is banked, and since when more is adding up. */
    workedMs: number;
    workingSince: string | null;
    startedAt: string;
    seenAt: string;
    finishedAt: string | null;
    progress: string | null;
    summary: string | null;
    links: string;
    stopReason: string | null;
    decision: ReviewDecision | null;
    reviewNote: string;
    reviewedBy: string | null;
    reviewVersion: number;
    requests: number;
    unpricedRequests: number;
    micros: number;
    /** What its conversation has cost since a person last let it go on, earlier runs included. */
    conversationMicros: number;
  };
  agent_run_tasks: {
    runId: string;
    taskId: string;
    projectId: string;
    title: string;
    at: string;
    earlierAssignee: string | null;
  };
  /** What a key's clients call a run. A name follows its conversation from one run to the next. */
  agent_run_names: { keyId: string; name: string; runId: string };
  /** Calls that a hook has said are coming. */
  agent_announcements: { keyId: string; name: string; runId: string; at: string };
  agent_timeline: {
    runId: string;
    number: number;
    at: string;
    kind: TimelineKind;
    text: string;
    userId: string | null;
  };
  /** A row for each call of a run that changed something. */
  agent_changes: {
    runId: string;
    at: string;
    traceId: string;
    server: string;
    tool: string;
    about: string | null;
  };
  agent_questions: {
    id: string;
    number: number;
    runId: string;
    userId: string;
    question: string;
    options: string;
    askedAt: string;
    /** `withdrawn` once its run has ended without an answer. */
    status: 'waiting' | 'answered' | 'withdrawn';
    answer: string | null;
    answeredBy: string | null;
    answeredAt: string | null;
  };
  /** The call that a question asks approval for. */
  agent_approvals: {
    questionId: string;
    keyId: string;
    fingerprint: string;
    server: string;
    tool: string;
    shownArgs: string;
    /** Encrypted, and kept only until the call is made or dropped. */
    sealedArgs: string | null;
    state: 'asked' | 'approved' | 'made' | 'dropped';
    madeAt: string | null;
    /** How the call ended, as JSON, if Tutti made it. */
    outcome: string | null;
  };
  /** One request to a model. `id` makes a repeat of it count once. */
  agent_usage: Tokens & {
    id: string;
    runId: string;
    at: string;
    model: string;
    /** Null while its model has no price. */
    micros: number | null;
    isSpend: number;
    /** Where it is booked. Null until its run has a task. */
    taskId: string | null;
    date: string | null;
  };
  agent_bookings: {
    runId: string;
    taskId: string;
    date: string;
    version: number;
    listMicros: number;
    spendMicros: number;
    unpricedRequests: number;
  };
  /** A key's or a project's list price on a day in its own time zone. */
  agent_days: { holderId: string; date: string; micros: number };
  /** A limit that was lifted keeps its row, so that its version goes on. */
  agent_limits: { holderId: string; period: LimitPeriod; micros: number | null; version: number };
  agent_keys: {
    keyId: string;
    version: number;
    hasReported: number;
    flatSubscription: number;
    approvalFor: string;
  };
  agent_prices: { model: string; price: string | null; version: number };
};

type Columns = Record<string, 'text' | 'integer' | 'bigint' | `${'text' | 'bigint'}?`>;

const TOKENS: Columns = { input: 'bigint', cachedInput: 'bigint', cacheWrite: 'bigint', output: 'bigint' };

const createTables: Migration = async ({ schema }) => {
  /** A type that ends in `?` may be null. */
  async function table(name: keyof Tables, key: string[], columns: Columns, ...indexes: string[][]) {
    let created: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const [column, type] of Object.entries(columns)) {
      if (type === 'text?') created = created.addColumn(column, 'text');
      else if (type === 'bigint?') created = created.addColumn(column, 'bigint');
      else created = created.addColumn(column, type, required);
    }
    await (key.length > 0 ? created.addPrimaryKeyConstraint(`${name}_key`, key) : created).execute();
    for (const index of indexes)
      await schema.createIndex(`${name}_by_${index[0]}`).on(name).columns(index).execute();
  }

  await table(
    'agent_runs',
    ['id'],
    {
      id: 'text',
      number: 'integer',
      version: 'integer',
      keyId: 'text',
      agent: 'text',
      userId: 'text',
      client: 'text?',
      status: 'text',
      waitingOn: 'text?',
      taskId: 'text?',
      projectId: 'text?',
      heldSince: 'text?',
      workedMs: 'bigint',
      workingSince: 'text?',
      startedAt: 'text',
      seenAt: 'text',
      finishedAt: 'text?',
      progress: 'text?',
      summary: 'text?',
      links: 'text',
      stopReason: 'text?',
      decision: 'text?',
      reviewNote: 'text',
      reviewedBy: 'text?',
      reviewVersion: 'integer',
      requests: 'integer',
      unpricedRequests: 'integer',
      micros: 'bigint',
      conversationMicros: 'bigint',
      ...TOKENS,
    },
    ['number'],
    ['keyId', 'status', 'number'],
    ['status', 'number'],
    ['projectId', 'number'],
  );
  await table(
    'agent_run_tasks',
    ['runId', 'taskId'],
    { runId: 'text', taskId: 'text', projectId: 'text', title: 'text', at: 'text', earlierAssignee: 'text?' },
    ['taskId'],
  );
  await table('agent_run_names', ['keyId', 'name'], { keyId: 'text', name: 'text', runId: 'text' }, [
    'runId',
  ]);
  await table('agent_announcements', ['keyId', 'name', 'runId'], {
    keyId: 'text',
    name: 'text',
    runId: 'text',
    at: 'text',
  });
  await table('agent_timeline', ['runId', 'number'], {
    runId: 'text',
    number: 'integer',
    at: 'text',
    kind: 'text',
    text: 'text',
    userId: 'text?',
  });
  await table(
    'agent_changes',
    [],
    { runId: 'text', at: 'text', traceId: 'text', server: 'text', tool: 'text', about: 'text?' },
    ['runId'],
  );
  await table(
    'agent_questions',
    ['id'],
    {
      id: 'text',
      number: 'integer',
      runId: 'text',
      userId: 'text',
      question: 'text',
      options: 'text',
      askedAt: 'text',
      status: 'text',
      answer: 'text?',
      answeredBy: 'text?',
      answeredAt: 'text?',
    },
    ['runId'],
    ['status', 'number'],
  );
  await table(
    'agent_approvals',
    ['questionId'],
    {
      questionId: 'text',
      keyId: 'text',
      fingerprint: 'text',
      server: 'text',
      tool: 'text',
      shownArgs: 'text',
      sealedArgs: 'text?',
      state: 'text',
      madeAt: 'text?',
      outcome: 'text?',
    },
    ['fingerprint'],
  );
  await table(
    'agent_usage',
    ['id'],
    {
      id: 'text',
      runId: 'text',
      at: 'text',
      model: 'text',
      micros: 'bigint?',
      isSpend: 'integer',
      taskId: 'text?',
      date: 'text?',
      ...TOKENS,
    },
    ['runId', 'taskId'],
  );
  await schema
    .createIndex('agent_usage_unpriced')
    .on('agent_usage')
    .column('model')
    .where(sql.ref('micros'), 'is', null)
    .execute();
  await table('agent_bookings', ['runId', 'taskId', 'date'], {
    runId: 'text',
    taskId: 'text',
    date: 'text',
    version: 'integer',
    listMicros: 'bigint',
    spendMicros: 'bigint',
    unpricedRequests: 'integer',
  });
  await table('agent_days', ['holderId', 'date'], { holderId: 'text', date: 'text', micros: 'bigint' });
  await table('agent_limits', ['holderId', 'period'], {
    holderId: 'text',
    period: 'text',
    micros: 'bigint?',
    version: 'integer',
  });
  await table('agent_keys', ['keyId'], {
    keyId: 'text',
    version: 'integer',
    hasReported: 'integer',
    flatSubscription: 'integer',
    approvalFor: 'text',
  });
  await table('agent_prices', ['model'], { model: 'text', price: 'text?', version: 'integer' });
};

export const migrations = [createTables];
