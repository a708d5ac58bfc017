import { type Suite, systemContext, ToolError } from '@tutti/core';
import { Router } from 'express';
import { readRawBody } from '../body.ts';

/** A sender that hangs up does not take its delivery back. */
const NEVER_ABORTED = new AbortController().signal;

/** The servers' webhooks. Each proves its sender itself, so neither the token nor `Host` is checked. */
export function hookRoutes(suite: Suite): Router {
  return Router().post('/:name', async (request, response) => {
    const { name } = request.params;
    for (const server of suite.registry.running) {
      const webhook = server.webhooks.find((candidate) => candidate.name === name);
      if (!webhook?.isOn(suite.host)) continue;
      const delivery = { headers: request.headers, body: await readRawBody(request, response) };
      return void response.json(await webhook.receive(delivery, systemContext(suite, server, NEVER_ABORTED)));
    }
    throw new ToolError('not_found', `The webhook "${name}" is off, or does not exist.`);
  });
}
