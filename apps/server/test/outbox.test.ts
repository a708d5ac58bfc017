import { startReceiver } from '@tutti/testing';
import { startMailServer } from '@tutti/testing/mail';
import { expect, it, vi } from 'vitest';
import { runTutti, startTutti } from './tutti-process.ts';

it('sends a letter and a webhook that a killed process had in hand, the webhook under the same id', async () => {
  await using post = await startMailServer();
  using receiver = await startReceiver();
  await using tutti = await startTutti({
    env: { TUTTI_SMTP_URL: post.url, TUTTI_MAIL_FROM: 'Ops <ops@example.com>' },
  });
  await tutti.call('workspace', 'add-person', { userId: 'mia', email: 'mia@example.com' });
  await tutti.call('webhooks', 'create-webhook', { url: receiver.url, pattern: 'workspace:person-invited' });

  receiver.status = 0;
  post.refuse('Try later');
  await tutti.call('workspace', 'invite-person', { userId: 'mia' });
  await vi.waitFor(() => expect(receiver.got).toHaveLength(1), 10_000);
  await tutti.kill();

  receiver.status = 200;
  post.refuse();
  await tutti.restart();
  await vi.waitFor(() => expect([receiver.got.length, post.letters.length]).toEqual([2, 1]), 40_000);
  expect(receiver.got[1].headers['webhook-id']).toBe(receiver.got[0].headers['webhook-id']);
  expect(post.letters[0].from).toEqual({ name: 'Ops', address: 'ops@example.com' });
  expect(post.letters[0].text).toContain(`${tutti.url}/#invitation=`);
}, 60_000);

it('names a mail setting that it cannot use, without its password', async () => {
  await using tutti = await startTutti();
  const { stderr } = await runTutti(['call', 'workspace', 'list-people', ...tutti.flags], {
    env: { TUTTI_SMTP_URL: 'smtp://ops:pass/word@127.0.0.1' },
  });

  expect(stderr).toContain('Percent-encode');
  expect(stderr).not.toContain('pass/word');
});
