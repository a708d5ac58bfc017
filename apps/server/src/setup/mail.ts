import { type Mail, smtpMail } from '@tutti/core';
import { z } from 'zod';
import { urlIn } from './home.ts';

const Sender = z.string().regex(/^([^<>\r\n]*<[^<>@\s]+@[^<>@\s]+>|[^<>@\s]+@[^<>@\s]+)$/);

/** Mail is off unless the environment names a server. */
export function mailOf(env: NodeJS.ProcessEnv, publicUrl = 'http://localhost'): Mail | undefined {
  const given = urlIn(env, 'TUTTI_SMTP_URL', ['smtp', 'smtps']);
  if (!given) return undefined;
  const url = URL.parse(given);
  if (!url?.hostname)
    throw new Error('TUTTI_SMTP_URL is not a URL. Percent-encode signs such as / and # in its password.');

  const login = url.username.replace('%40', '@');
  const usual = z.email().safeParse(login).data ?? `tutti@${new URL(publicUrl).hostname}`;
  const from = env.TUTTI_MAIL_FROM?.trim() || `Tutti <${usual}>`;
  if (!Sender.safeParse(from).success)
    throw new Error('TUTTI_MAIL_FROM must be an address, such as "Tutti <tutti@example.com>".');
  return smtpMail(url, from);
}
