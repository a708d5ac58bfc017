import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Caller, counted, exactJson, type Outcome, Result, type Suite, ToolError } from '@tutti/core';
import type { Conversations, Stored } from './conversations.ts';
import type { Provider } from './models/model.ts';
import { patiently } from './models/patience.ts';
import { cut, messagesFor, toolsThatFit } from './prompt.ts';
import { divideText } from './secrets.ts';
import type { AssistantSettings } from './settings.ts';
import { summarise } from './summary.ts';
import { FIND_TOOLS, type KnownTool, needsApproval, secrecyOf, type Toolbox } from './toolbox.ts';
import { argumentsOf, type Entry, isUnfinished, type Step, stepsOfTurn, type Update } from './transcript.ts';

const LONGEST_OUTCOME = 8_000;
const LONGEST_REPLY = 100_000;

export interface Audience {
  onUpdate: (update: Update) => void;
  /** Aborts when the person stops it, or goes away. */
  signal: AbortSignal;
}

export interface ChosenModel {
  provider: Provider;
  name: string;
  contextTokens: number;
}

export interface TurnParts extends Audience {
  suite: Suite;
  caller: Caller;
  conversation: Stored;
  conversations: Conversations;
  toolbox: Toolbox;
  /** Asked for only when it is to speak, so that a step can be decided while it is down. */
  model: () => Promise<ChosenModel>;
  instructions: string;
  settings: AssistantSettings;
}

/** The model and the tools take turns, until the model has answered or a step waits for its person. */
export class Turn {
  readonly #parts: TurnParts;
  readonly #entries: Entry[];

  constructor(parts: TurnParts) {
    this.#parts = parts;
    this.#entries = parts.conversation.entries;
  }

  /** `approved` is the one step that its person has just allowed. */
  async run(approved?: Step): Promise<void> {
    const {
      signal,
      settings: { maxSteps },
    } = this.#parts;
    try {
      for (;;) {
        const steps = stepsOfTurn(this.#entries);
        for (const step of steps.filter(isUnfinished)) {
          signal.throwIfAborted();
          if (steps.indexOf(step) >= maxSteps) {
            throw new ToolError(
              'too_large',
              `Stopped at the limit of ${counted(maxSteps, 'step')} for one message. Say "go on" to continue.`,
            );
          }
          await this.#take(step, step === approved);
          if (step.state === 'waiting') return;
        }
        signal.throwIfAborted();
        if (!(await this.#hearModel())) return;
      }
    } catch (error) {
      if (!signal.aborted && (!(error instanceof ToolError) || error.code === 'conflict')) throw error;
      for (const step of stepsOfTurn(this.#entries).filter(isUnfinished))
        await this.#settle(step, 'declined', 'It was not run.');
      await this.#put({
        type: 'notice',
        text: error instanceof ToolError && !signal.aborted ? error.message : 'Stopped.',
      });
    }
  }

  /** Says whether the model called any tool. */
  async #hearModel(): Promise<boolean> {
    const { toolbox, instructions, settings, signal, onUpdate } = this.#parts;
    const { provider, name: model, contextTokens } = await this.#parts.model();
    const tools = toolsThatFit(toolbox.offerFor(this.#entries), contextTokens);
    const messages = messagesFor(instructions, this.#entries, tools, contextTokens);

    const reply: Entry = { type: 'assistant', text: '' };
    const calls = [];
    let reasoning = '';
    const request = { model, contextTokens, messages, tools, signal };
    for await (const part of patiently(provider, request, settings.timeoutSeconds)) {
      if ('call' in part) calls.push(part.call);
      else if ('reasoning' in part) reasoning += part.reasoning;
      else if (reply.text ? part.text : part.text.trim()) {
        if (!reply.text)
          onUpdate({ type: 'entry', index: this.#entries.push(reply) - 1, entry: { ...reply } });
        reply.text += part.text;
        onUpdate({ type: 'text', index: this.#entries.length - 1, text: part.text });
      }
      if (Math.max(reply.text.length, reasoning.length) > LONGEST_REPLY || calls.length > 100)
        throw new ToolError('too_large', 'The model would not stop, so it was cut off.');
    }
    if (!reply.text && calls.length === 0)
      throw new ToolError(
        'unavailable',
        'The model gave an empty reply. Say it again, or choose another model.',
      );

    const replyId = randomUUID();
    for (const [index, { id: callId, name, arguments: args, signature }] of calls.entries()) {
      const known = toolbox.named(name);
      const target = { name, server: known?.server ?? null, tool: known?.tool.name ?? name };
      await this.#put({
        type: 'step',
        id: randomUUID(),
        replyId,
        callId,
        signature,
        ...(index === 0 && reasoning && { reasoning }),
        ...target,
        ...toolbox.keep(name, args ?? {}),
        state: 'queued',
      });
    }
    if (calls.length === 0 && reasoning) reply.reasoning = reasoning;
    if (calls.length === 0) await this.#parts.conversations.save(this.#parts.conversation);
    return calls.length > 0;
  }

  async #take(step: Step, isApproved: boolean): Promise<void> {
    const { suite, caller, toolbox, conversation, signal, onUpdate } = this.#parts;
    let known: KnownTool;
    try {
      if (step.name === FIND_TOOLS) return await this.#settle(step, 'done', toolbox.find(step.arguments));
      known = toolbox.check(step);
    } catch (error) {
      if (!(error instanceof ToolError) || error.code === 'conflict') throw error;
      return this.#settle(step, 'failed', `Error: ${error.message}`);
    }
    if (needsApproval(known) && !isApproved) {
      step.summary = await summarise(suite, caller, known, step);
      return this.#settle(step, 'waiting');
    }

    await this.#settle(step, 'running');
    const outcome = await suite.call({
      server: known.server,
      tool: known.tool.name,
      args: argumentsOf(step),
      // Read anew, since an approval may come long after the message.
      caller: await suite.access.current(caller),
      traceId: conversation.traceId,
      signal,
    });
    const parts = textsOf(outcome).map((text) => divideText(text, secrecyOf(known)));
    // A field that only repeats an argument is no news.
    const given = Result.safeParse(argumentsOf(step)).data ?? {};
    const news = parts
      .flatMap(({ secret }) => Object.entries(secret))
      .filter(([field, value]) => !isDeepStrictEqual(given[field], value));
    if (news.length > 0) onUpdate({ type: 'secret', stepId: step.id, fields: Object.fromEntries(news) });
    const text = parts.map(({ open }) => open).join('\n');
    await this.#settle(step, outcome.ok ? 'done' : 'failed', cut(text, LONGEST_OUTCOME));
  }

  #settle(step: Step, state: Step['state'], outcome?: string): Promise<void> {
    return this.#put(Object.assign(step, { state, outcome }));
  }

  /** Stores an entry, new or changed, and only then shows it. */
  async #put(entry: Entry): Promise<void> {
    const { conversations, conversation, onUpdate } = this.#parts;
    if (!this.#entries.includes(entry)) this.#entries.push(entry);
    await conversations.save(conversation);
    onUpdate({ type: 'entry', index: this.#entries.indexOf(entry), entry: { ...entry } });
  }
}

function textsOf(outcome: Outcome): string[] {
  if (!outcome.ok) return [`Error: ${outcome.error.message}`];
  const blocks = outcome.raw?.content ?? [];
  if (blocks.length === 0) return [exactJson(outcome.result)];
  return blocks.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
    return block.type === 'resource_link' ? block.uri : `(${block.type}, not shown)`;
  });
}
