import type { Assistant, AssistantSettings, Audience, Update } from '@tutti/assistant';
import { type Caller, Label, Prose, parseArguments, type Suite } from '@tutti/core';
import { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import type { ApiAnswers, AssistantLine } from '../api-types.ts';
import { readBody } from '../body.ts';
import { failureOf } from '../failures.ts';
import type { SignIn } from '../sign-in.ts';

const Id = z.uuid("must be a conversation's id");
const Saying = z.strictObject({ conversationId: Id.optional(), text: Prose.min(1), model: Label.optional() });
const Decision = z.strictObject({ conversationId: Id, stepId: z.string(), approve: z.boolean() });

/** The assistant's own door. Its tool calls go through the dispatcher like anyone's. */
export function assistantRoutes(settings: AssistantSettings, signIn: SignIn, suite: Suite): Router {
  let loaded: Promise<Assistant> | undefined;
  const assistant = () =>
    (loaded ??= import('@tutti/assistant').then((part) => new part.Assistant(suite, settings, process.env)));
  const conversationsOf = async (request: Request) => {
    const caller = await signIn.caller(request, 'api');
    return (await assistant()).conversationsOf(caller);
  };

  /** Sends updates as JSON lines. Hanging up stops the turn, and so does losing access. */
  async function stream(
    caller: Caller,
    response: Response,
    work: (audience: Audience) => Promise<void>,
  ): Promise<void> {
    const stop = new AbortController();
    const unwatch = suite.access.watch(caller, () => stop.abort());
    response.on('close', () => {
      unwatch();
      stop.abort();
    });
    const write = (line: AssistantLine) => {
      if (!response.headersSent) response.type('application/x-ndjson').set('X-Accel-Buffering', 'no');
      response.write(`${JSON.stringify(line)}\n`);
    };
    await work({ signal: stop.signal, onUpdate: (update: Update) => write(update) }).catch(
      (error: unknown) => {
        if (!response.headersSent) throw error;
        write({ type: 'failure', ...failureOf(error, suite).body.error });
      },
    );
    response.end();
  }

  const idIn = (params: unknown) => parseArguments(z.object({ id: Id }), params).id;

  return Router()
    .get('/', async (request, response) => {
      await signIn.caller(request, 'api');
      response.json((await (await assistant()).status()) satisfies ApiAnswers['/api/assistant']);
    })
    .get('/conversations', async (request, response) => {
      const conversations = await (await conversationsOf(request)).list();
      response.json({ conversations } satisfies ApiAnswers['/api/assistant/conversations']);
    })
    .get('/conversations/:id', async (request, response) => {
      const own = await conversationsOf(request);
      response.json(
        (await own.get(idIn(request.params))) satisfies ApiAnswers['/api/assistant/conversations/:id'],
      );
    })
    .delete('/conversations/:id', async (request, response) => {
      await (await conversationsOf(request)).delete(idIn(request.params));
      response.status(204).end();
    })
    .post('/messages', async (request, response) => {
      const caller = await signIn.caller(request, 'api');
      const saying = parseArguments(Saying, await readBody(request, response), {
        noun: 'a field of a message',
      });
      await stream(caller, response, async (audience) => (await assistant()).say(caller, saying, audience));
    })
    .post('/decisions', async (request, response) => {
      const caller = await signIn.caller(request, 'api');
      const decision = parseArguments(Decision, await readBody(request, response), {
        noun: 'a field of a decision',
      });
      await stream(caller, response, async (audience) =>
        (await assistant()).decide(caller, decision, audience),
      );
    });
}
