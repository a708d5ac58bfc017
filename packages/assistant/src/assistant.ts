import { randomUUID } from 'node:crypto';
import {
  type Caller,
  dayOf,
  findPerson,
  identityOf,
  newTraceId,
  readProjects,
  type Suite,
  shortened,
  ToolError,
} from '@tutti/core';
import { Conversations, type Stored } from './conversations.ts';
import { chooseModel, providerFor } from './models/choice.ts';
import type { Model } from './models/model.ts';
import { instructions } from './prompt.ts';
import type { AssistantSettings } from './settings.ts';
import { Toolbox } from './toolbox.ts';
import { isUnfinished, type Step, stepsOfTurn } from './transcript.ts';
import { type Audience, type ChosenModel, Turn } from './turn.ts';

export interface AssistantStatus {
  models: Model[];
  /** The one that a new conversation gets. Null if there is a problem. */
  model: string | null;
  /** What is wrong, and what to do about it. */
  problem: string | null;
}

/** A local model that calls the suite's tools for a person, with that person's rights. */
export class Assistant {
  readonly #suite: Suite;
  readonly #settings: AssistantSettings;
  readonly #env: NodeJS.ProcessEnv;

  constructor(suite: Suite, settings: AssistantSettings, env: NodeJS.ProcessEnv) {
    this.#suite = suite;
    this.#settings = settings;
    this.#env = env;
  }

  async status(wanted = this.#settings.model): Promise<AssistantStatus> {
    let models: Model[] = [];
    try {
      const provider = await providerFor(this.#settings, this.#env);
      models = await provider.models();
      return { models, model: chooseModel(provider, models, wanted).name, problem: null };
    } catch (error) {
      if (error instanceof ToolError) return { models, model: null, problem: error.message };
      throw error;
    }
  }

  conversationsOf(caller: Caller): Conversations {
    return new Conversations(this.#suite, identityOf(caller));
  }

  /** Adds a person's message, to a new conversation unless one is named. Steps still waiting are declined. */
  async say(
    caller: Caller,
    {
      conversationId,
      text,
      model,
    }: { conversationId?: string | undefined; text: string; model?: string | undefined },
    audience: Audience,
  ): Promise<void> {
    const blank = {
      id: randomUUID(),
      title: shortened(text, 80),
      updatedAt: '',
      model: null,
      entries: [],
      version: 0,
    };
    const earlier =
      conversationId === undefined ? blank : await this.conversationsOf(caller).get(conversationId);
    // A message that no model can take is refused before anything is stored.
    const chosen = await this.#choose(model ?? earlier.model);
    const conversation: Stored = { ...earlier, model: chosen.name, traceId: newTraceId() };

    for (const step of stepsOfTurn(conversation.entries).filter(isUnfinished)) {
      // A step is left running only by a process that died, or by another window that is still at it.
      if (step.state === 'running')
        close(step, 'failed', 'It was interrupted, and may or may not have taken effect.');
      else close(step, 'declined', 'It was not run: they said something else instead.');
    }
    conversation.entries.push({ type: 'person', text });
    await (await this.#begin(caller, conversation, audience, chosen)).run();
  }

  /** Runs or declines the step that waits. What runs is what was stored, whatever a client believes it to be. */
  async decide(
    caller: Caller,
    { conversationId, stepId, approve }: { conversationId: string; stepId: string; approve: boolean },
    audience: Audience,
  ): Promise<void> {
    const conversation = await this.conversationsOf(caller).get(conversationId);
    const step = stepsOfTurn(conversation.entries).find(
      ({ id, state }) => id === stepId && state === 'waiting',
    );
    if (!step)
      throw new ToolError('conflict', 'That step is not waiting for approval. Open the conversation again.');
    if (approve) step.state = 'queued';
    else close(step, 'declined', 'They declined it, so it was not run.');
    await (await this.#begin(caller, conversation, audience)).run(approve ? step : undefined);
  }

  async #choose(wanted: string | null): Promise<ChosenModel> {
    const provider = await providerFor(this.#settings, this.#env);
    const { name, contextTokens = Infinity } = chooseModel(
      provider,
      await provider.models(),
      wanted ?? this.#settings.model,
    );
    return { provider, name, contextTokens: Math.min(contextTokens, this.#settings.contextTokens) };
  }

  async #begin(given: Caller, conversation: Stored, audience: Audience, chosen?: ChosenModel): Promise<Turn> {
    const suite = this.#suite;
    const caller: Caller = { ...given, actor: { ...given.actor, via: 'assistant' } };
    let model = chosen;

    const toolbox = await Toolbox.open(suite, caller);
    const person = await findPerson(suite.store.db, caller.actor.id);
    if (!person) throw new ToolError('unauthenticated', `${caller.actor.id} has no access here.`);
    const projects = (await readProjects(suite.store.db, caller))
      .filter(({ archived }) => !archived)
      .map(({ name }) => name);
    const setting = {
      person,
      today: dayOf(new Date(), person.timeZone),
      projects,
      servers: toolbox.serverNames,
    };

    const conversations = this.conversationsOf(caller);
    await conversations.save(conversation);
    audience.onUpdate({ type: 'begun', conversation: structuredClone(conversation) });
    return new Turn({
      ...audience,
      suite,
      caller,
      conversation,
      conversations,
      toolbox,
      model: async () => (model ??= await this.#choose(conversation.model)),
      settings: this.#settings,
      instructions: instructions(setting),
    });
  }
}

function close(step: Step, state: Step['state'], outcome: string): void {
  Object.assign(step, { state, outcome });
}
