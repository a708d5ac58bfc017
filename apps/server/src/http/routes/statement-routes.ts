import { buffer } from 'node:stream/consumers';
import { dispatched, Label, parseArguments, type Suite } from '@tutti/core';
import { Router } from 'express';
import { z } from 'zod';
import { statementCsv } from '../../statements/csv.ts';
import { printStatement } from '../../statements/printer.ts';
import type { Statement } from '../../statements/wording.ts';
import type { SignIn } from '../sign-in.ts';

const FilePath = z.object({ id: Label, type: z.enum(['pdf', 'csv']) });

/** A statement or credit note as a file, for whoever may call `get-statement`. */
export function statementRoutes(suite: Suite, signIn: SignIn): Router {
  return Router().get('/statements/:id.:type', async (request, response) => {
    const caller = await signIn.callerOrClient(request, 'api');
    const { id, type } = parseArguments(FilePath, request.params);
    const outcome = await suite.call({
      server: 'project-economics',
      tool: 'get-statement',
      args: { statementId: id },
      caller,
    });
    if (!outcome.ok) throw outcome.error;
    const statement = dispatched<Statement>().parse(outcome.result);
    const file =
      type === 'csv'
        ? await buffer(statementCsv(statement))
        : await printStatement(statement, caller.actor.id);
    response
      .attachment(`${statement.number.replaceAll('/', '-')}.${type}`)
      .set('Cache-Control', 'no-store')
      .send(file);
  });
}
