import { defineTool, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Gateway } from '../gateway.ts';
import { type Context, Name } from './context.ts';

/** The two halves of an OAuth sign-in, which the Settings page calls before and after the server's own page. */
export function signInTools(gateway: Gateway) {
  function signInOf(name: string) {
    const signIn = gateway.signInOf(name, gateway.launchOf(name, gateway.member(name).entry));
    if (signIn) return signIn;
    throw new ToolError('invalid_argument', `name: ${name} runs as a command, and has no sign-in.`);
  }

  const beginOutsideSignIn = defineTool({
    name: 'begin-outside-sign-in',
    description:
      'Begin an OAuth sign-in to an outside server, and get the page on which a person completes it.',
    effect: 'changes',
    peopleOnly: true,
    role: 'admin',
    secrets: ['url'],
    annotations: { openWorldHint: true },
    input: z.strictObject({
      name: Name,
      redirectUrl: z
        .url({ protocol: /^https?$/ })
        .max(2_000)
        .describe('Where that page sends the person afterwards.'),
    }),
    output: z.object({ url: z.string() }),
    async run({ name, redirectUrl }) {
      await gateway.sync();
      const signIn = signInOf(name);
      // Its refusal says where to sign in, and for what.
      await gateway.member(name).supervisor.start();
      return { url: await signIn.begin(redirectUrl) };
    },
  });

  const finishOutsideSignIn = defineTool({
    name: 'finish-outside-sign-in',
    description:
      'Finish an OAuth sign-in, with the code and state that came back. Everyone then uses the server as that account.',
    effect: 'changes',
    peopleOnly: true,
    role: 'admin',
    secrets: ['code', 'state'],
    annotations: { openWorldHint: true },
    input: z.strictObject({
      name: Name,
      code: z.string().min(1).max(10_000),
      state: z.string().min(1).max(200),
      iss: z.string().max(2_000).optional(),
    }),
    output: z.object({ name: z.string() }),
    async run({ name, code, state, iss }, ctx: Context) {
      await signInOf(name).finish(state, { authorizationCode: code, iss });
      return ctx.write((tx) => {
        tx.publish('gateway:restart-requested', { server: name });
        return { name };
      });
    },
  });

  return [beginOutsideSignIn, finishOutsideSignIn] as const;
}
