import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { callbackify } from 'node:util';
import { smtpMail } from '@tutti/core';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { z } from 'zod';

/** A real SMTP server on loopback. Give a harness its `mail` as `host.mail`, or a process its `url`. */
export async function startMailServer() {
  const state: { letters: Email[]; refusal?: string | undefined } = { letters: [] };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) => done(state.refusal ? new Error(state.refusal) : undefined),
    onData: callbackify(async (stream: Readable, _session: unknown) => {
      state.letters.push(await PostalMime.parse(await buffer(stream)));
    }),
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  const socket = server.listen(0, '127.0.0.1');
  await once(socket, 'listening');
  const url = `smtp://127.0.0.1:${z.object({ port: z.int() }).parse(socket.address()).port}`;

  return {
    url,
    mail: smtpMail(new URL(url), 'Tutti <tutti@example.com>'),
    /** What it has accepted, in order. */
    letters: state.letters,
    /** Has it refuse every recipient with these words, or with none accept them again. */
    refuse(refusal?: string) {
      state.refusal = refusal;
    },
    [Symbol.asyncDispose]: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
