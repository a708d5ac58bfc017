import { randomUUID } from 'node:crypto';
import {
  type InputRequiredResult,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Channel, Party, Question } from '@tutti/core';
import { z } from 'zod';

/** A question may be for a person, who takes their time. */
export const ANSWER_PATIENCE_MS = 600_000;

interface Round {
  party: Party;
  context: ServerContext;
  listeners: (context: ServerContext) => Pick<Channel, 'onProgress' | 'onLog'>;
}

/** Calls that wait for a client's answers, by the state that the client must bring back. */
const waiting = new Map<string, Conversation>();

/**
 * From revision 2026-07-28 on, a server cannot ask a client in the middle of a request. It answers
 * with its questions, and the client sends the request again with the answers. The outside server's
 * call stays open across those rounds, so that it runs once.
 */
export async function inRounds<Answer>(
  round: Round,
  work: (channel: Channel) => Promise<Answer>,
): Promise<Answer | InputRequiredResult> {
  const state = round.context.mcpReq.requestState<string>();
  const conversation = state === undefined ? new Conversation(round, work) : waiting.get(state);
  if (conversation?.topic !== topicOf(round)) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      'That request has ended or expired. Make it anew.',
    );
  }
  if (state !== undefined) waiting.delete(state);
  // The topic includes the method, so this is what the same kind of `work` gave.
  return z.custom<Answer | InputRequiredResult>().parse(await conversation.proceed(round));
}

const topicOf = ({ party, context }: Round) => `${party.id} ${context.mcpReq.method}`;

class Conversation {
  readonly topic: string;
  readonly #result: Promise<unknown>;
  readonly #cancel = new AbortController();
  readonly #open = new Map<string, { question: Question; answer: (response: unknown) => void }>();
  #round: Round;
  #onQuestion = () => {};
  #expiry: NodeJS.Timeout | undefined;

  constructor(round: Round, work: (channel: Channel) => Promise<unknown>) {
    this.topic = topicOf(round);
    this.#round = round;
    const now = () => this.#round.listeners(this.#round.context);
    this.#result = work({
      party: round.party,
      signal: this.#cancel.signal,
      onProgress: (progress) => now().onProgress?.(progress),
      onLog: (message) => now().onLog?.(message),
      ask: (question) =>
        new Promise((answer) => {
          this.#open.set(randomUUID(), { question, answer });
          this.#onQuestion();
        }),
    });
  }

  /** Hands over the answers that this round brings, and waits for the result or the next questions. */
  async proceed(round: Round): Promise<unknown> {
    this.#round = round;
    clearTimeout(this.#expiry);
    const { signal, inputResponses = {} } = round.context.mcpReq;
    for (const [key, response] of Object.entries(inputResponses)) {
      this.#open.get(key)?.answer(response);
      this.#open.delete(key);
    }

    const cancel = () => this.#cancel.abort();
    signal.addEventListener('abort', cancel);
    try {
      const questions = new Promise<undefined>((resolve) => {
        this.#onQuestion = () => resolve(undefined);
        if (this.#open.size > 0) resolve(undefined);
      });
      return (await Promise.race([this.#result, questions])) ?? this.#suspend();
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  #suspend(): InputRequiredResult {
    const requestState = randomUUID();
    waiting.set(requestState, this);
    this.#expiry = setTimeout(() => {
      waiting.delete(requestState);
      this.#cancel.abort();
    }, ANSWER_PATIENCE_MS).unref();
    const inputRequests = Object.fromEntries([...this.#open].map(([key, { question }]) => [key, question]));
    return inputRequired({ inputRequests, requestState });
  }
}
