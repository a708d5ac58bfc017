import type { Mail } from '../declare/mail.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** Together they stay within a job's minute. */
const PATIENCE = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Sends through the server at an `smtp://` or `smtps://` URL, whose query takes Nodemailer's options. */
export function smtpMail(url: URL, from: string): Mail {
  const domain = /@([^@>\s]+)>?$/.exec(from)?.[1];
  // A password, and links that let someone in, must not cross a network in the clear unless the URL says so.
  const requireTLS = !LOOPBACK.test(url.hostname) && url.searchParams.get('ignoreTLS') !== 'true';
  return {
    async send({ id, ...letter }) {
      const { createTransport } = await import('nodemailer');
      await createTransport({ ...PATIENCE, requireTLS, url: url.href }).sendMail({
        ...letter,
        from,
        messageId: `<${id}@${domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    },
  };
}
