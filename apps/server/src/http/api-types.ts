import type { AssistantStatus, Conversation, Update } from '@tutti/assistant';
import type { Progress, ServerDescription } from '@tutti/core';
import type { Actor, Envelope, Person, Span } from '@tutti/events';
import type { IssueRow, Layout, Question } from '@tutti/transfer/model';
import type { ImportReport } from '../transfer/import.ts';

export type { SuiteApi } from '../setup/servers.ts';

/** What each `GET` of the HTTP API answers. The dashboard's client is typed by this. */
export interface ApiAnswers {
  '/api/me': Me;
  '/api/session': WaysIn;
  '/api/servers': { servers: ServerDescription[] };
  /** `head` is the log's last `seq` at the time: a stream opened after it misses nothing. */
  '/api/events': { events: Envelope[]; head: number; hasMore: boolean };
  '/api/assistant': AssistantStatus;
  '/api/assistant/conversations': { conversations: Pick<Conversation, 'id' | 'title' | 'updatedAt'>[] };
  '/api/assistant/conversations/:id': Conversation;
  '/api/health': { servers: Health[] };
  '/api/network': Network;
  '/api/spans': { spans: Span[]; hasMore: boolean };
  /** Newest first, each with its latest call that fits and its first events, abridged. */
  '/api/traces': {
    traces: { call: Span; events: Envelope[]; takenBack?: 'all' | 'some' }[];
    hasMore: boolean;
  };
  '/api/trace-ids': { traceIds: string[]; hasMore: boolean };
  /** `takenBack` has the `seq` of each event that has been. */
  '/api/traces/:id': {
    traceId: string;
    spans: Span[];
    events: Envelope[];
    takenBack: number[];
    hasMore: boolean;
  };
}

/** A line of the assistant's streamed answer. */
export type AssistantLine = Update | { type: 'failure'; code: string; message: string };

/** A line of an import's streamed answer. It ends with a question, a report or a failure. */
export type ImportLine =
  | { type: 'read'; layout: Layout | null; sample: SampleRow[] }
  | ({ type: 'progress' } & Progress)
  | ({ type: 'question' } & Question)
  | ({
      type: 'report';
      repeats: number;
      skippedCount: number;
      overlapCount: number;
      clashCount: number;
    } & ImportReport)
  | { type: 'failure'; code: string; message: string };

export type SampleRow = { row: number; project: string; text: string } & (
  | { kind: 'time'; person: string | null; date: string; seconds: number }
  | ({ kind: 'issues'; person: string | null } & Pick<IssueRow, 'level' | 'status' | 'storyPoints'>)
  | { kind: 'costs'; date: string; amount: number }
);

export interface Me {
  /** With the rights of the key, if one is asking. */
  person: Person;
  hasPassword: boolean;
  /** Whether e-mail is set up. */
  sendsMail: boolean;
  version: string;
  /** Whether this is the throw-away workspace of `--demo`. */
  demo: boolean;
  /** How an MCP client on the server's machine starts Tutti on this workspace. Admins only. */
  stdio: { command: string; args: string[]; env: Record<string, string> } | null;
}

/** What the sign-in page offers. Anyone may ask. */
export interface WaysIn {
  hasPasswords: boolean;
  /** The name of the single sign-on provider, if there is one. */
  signOn: string | null;
  /** Whether a forgotten password can be reset by e-mail. */
  canReset: boolean;
}

/** Whom an invitation is for. */
export interface Invited {
  userId: string;
  name: string;
}

export interface Health {
  server: string;
  callsPerMinute: number;
  /** Null if it had no calls. */
  errorRate: number | null;
  meanMs: number | null;
  behind: number;
}

export interface Network {
  /** The last span that the counts include. Add only later spans from the stream to them. */
  spanSeq: number;
  /** How often each reaction and call has run, over all time. */
  traffic: (Pick<Span, 'kind' | 'origin' | 'server' | 'name'> & { count: number; lastAt: string })[];
  /** The people and agents behind the latest calls, most recent first. */
  actors: {
    actor: Actor;
    /** Latest first. */
    servers: string[];
    /** How many of those calls went to each server. */
    calls: Record<string, number>;
    lastAt: string;
  }[];
}
