import { parseArguments, type Suite } from '@tutti/core';
import { holderOfCode, isConnectCode, spendCode } from '@tutti/identity';
import { type Request, Router } from 'express';
import { join, leave, missingRates, standingOf, Wishes } from '../../clients/joining.ts';
import { agentWith } from '../../clients/reporting.ts';
import { readBody } from '../body.ts';
import { bearerOf, type SignIn } from '../sign-in.ts';

/** For `tutti connect --url`. A code from Settings opens these routes, and no others. */
export function connectRoutes(suite: Suite, signIn: SignIn): Router {
  const { store, clock } = suite;

  async function personAt(request: Request) {
    const token = bearerOf(request);
    if (!isConnectCode(token)) return signIn.caller(request, 'api');
    return suite.callerFor({ id: await holderOfCode(store.db, token, clock()), via: 'api' });
  }

  return Router()
    .get('/rates', async (request, response) => {
      response.json(await missingRates(suite, await personAt(request)));
    })
    .post('/key', async (request, response) => {
      const person = await personAt(request);
      const wishes = parseArguments(Wishes, (await readBody(request, response)) ?? {}, { noun: 'a field' });
      const token = bearerOf(request);
      if (isConnectCode(token)) await store.write(({ db }) => spendCode(db, token, clock()));
      response.json(await join(suite, person, wishes));
    })
    .get('/key', async (request, response) => {
      response.json(await standingOf(suite, await agentWith(suite, bearerOf(request))));
    })
    .delete('/key', async (request, response) => {
      await leave(suite, await agentWith(suite, bearerOf(request)));
      response.json({});
    });
}
