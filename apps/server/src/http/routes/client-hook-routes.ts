import { hasRole, parseArguments, type Suite } from '@tutti/core';
import { noteHook } from '@tutti/team';
import { Router } from 'express';
import { Hook, noteOf, stopAnswer } from '../../clients/hooks.ts';
import { CLIENTS } from '../../clients/names.ts';
import { agentWith, report } from '../../clients/reporting.ts';
import { readBody } from '../body.ts';
import { bearerOf } from '../sign-in.ts';

/** Coding clients' hooks. A pass is an empty answer: to allow a tool would skip the user's own permission prompt. */
export function clientHookRoutes(suite: Suite): Router {
  const router = Router();
  for (const client of CLIENTS) {
    router.post(`/${client}`, async (request, response) => {
      const token = bearerOf(request);
      // A client goes on after any refusal, so a key that has lost its access is answered, and told to stop.
      const caller = (await suite.access.isRevoked(token)) ? undefined : await agentWith(suite, token);
      const hook = parseArguments(Hook, (await readBody(request, response)) ?? {}, { noun: 'a field' });
      const note = noteOf(client, hook);
      if (!note) return void response.json({});

      const stop = (reason: string) => void response.json(stopAnswer(client, note.event, reason));
      if (!caller || !hasRole(caller, 'member'))
        return stop(
          `This agent's key was revoked, or may only read. Run "tutti connect ${client}" or "tutti disconnect ${client}".`,
        );

      const { stopReason } = noteHook.output.parse(await report(suite, caller, noteHook, note));
      return stopReason === null ? void response.json({}) : stop(stopReason);
    });
  }
  return router;
}
