import { systemContext } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { startMailServer } from '@tutti/testing/mail';
import { expect, it, onTestFinished } from 'vitest';
import { workspace } from './index.ts';
import { requestPasswordReset } from './tools/request-password-reset.ts';

const PASSWORD = 'correct horse battery';

async function start(name = 'Mia') {
  const post = await startMailServer();
  const tutti = await createTestHarness({ servers: [workspace], host: { mail: post.mail } });
  onTestFinished(async () => {
    await tutti.close();
    await post[Symbol.asyncDispose]();
  });
  await tutti.call('add-person', { userId: 'mia', name, email: 'mia@example.com' });
  const { accounts } = tutti.suite;
  const system = systemContext(tutti.suite, workspace, new AbortController().signal);
  return {
    tutti,
    post,
    accounts,
    mailedToken: () => /https:\/\/tutti.example.com\/#invitation=(\S+)/.exec(post.letters.at(-1).text)[1],
    invite: async (args = {}) => {
      const answer = await tutti.call('invite-person', { userId: 'mia', ...args });
      await tutti.settle();
      return { ...answer, token: answer.path.split('=')[1] };
    },
    forget: async (name) => {
      await system.call(requestPasswordReset, { name });
      await tutti.settle();
    },
  };
}

it('mails an invitation that works once, and keeps a name as text', async () => {
  const { post, accounts, invite, mailedToken } = await start('Mia <b>", eve@example.com');
  const { emailedTo, token } = await invite();

  expect(emailedTo).toBe('mia@example.com');
  expect(post.letters).toMatchObject([{ to: [{ address: emailedTo, name: 'Mia <b>", eve@example.com' }] }]);
  expect(post.letters[0].html).toBeUndefined();
  await accounts.acceptInvitation(mailedToken(), PASSWORD);
  await expect(accounts.invited(mailedToken())).rejects.toThrow('has been used');
  await expect(accounts.invited(token)).rejects.toThrow('has been used');
});

it('voids a mailed link when the invitation is replaced or the address changes', async () => {
  const { tutti, post, accounts, invite, mailedToken } = await start();
  await invite();
  expect(await invite({ sendEmail: false })).toMatchObject({ emailedTo: null });
  expect(post.letters).toHaveLength(1);
  await expect(accounts.invited(mailedToken())).rejects.toThrow('replaced');

  await invite();
  expect(await accounts.invited(mailedToken())).toMatchObject({ id: 'mia' });
  await tutti.call('update-person', { userId: 'mia', email: 'right@example.com' });
  await expect(accounts.invited(mailedToken())).rejects.toThrow('replaced');
});

it('resets only a password that there is, once in five minutes, for an hour', async () => {
  const { tutti, post, accounts, invite, forget, mailedToken } = await start();
  await forget('mia');
  await forget('nobody');
  expect(post.letters).toEqual([]);

  await accounts.acceptInvitation((await invite({ sendEmail: false })).token, PASSWORD);
  await forget('MIA@example.com');
  await forget('mia');
  expect(post.letters).toMatchObject([{ subject: 'Choose a new password for Tutti' }]);
  expect(await accounts.invited(mailedToken())).toMatchObject({ id: 'mia' });

  tutti.clock.advance({ minutes: 61 });
  await expect(accounts.invited(mailedToken())).rejects.toThrow('expired');
  await forget('mia');
  expect(post.letters).toHaveLength(2);
});

it("lets no other admin change the owner's address, by which they could reset the password", async () => {
  const { tutti } = await start();
  await tutti.call('update-person', { userId: 'mia', role: 'admin' });
  const mia = await tutti.as('mia');

  expect(await mia.refusal('update-person', { userId: 'owner', email: 'mine@example.com' })).toContain(
    'only the owner',
  );
});

it("shows the mail server's refusal, and sends when the job is retried", async () => {
  const { tutti, post, invite } = await start();
  post.refuse('Mailbox is full');
  await invite();
  for (let tries = 1; tries < 8; tries++) {
    tutti.clock.advance({ hours: 1 });
    await tutti.settle();
  }
  const { jobs } = await tutti.call('list-failed-jobs');
  expect(jobs).toMatchObject([
    { name: 'mail-invitation', error: expect.stringContaining('Mailbox is full') },
  ]);

  post.refuse();
  await tutti.call('retry-job', { jobId: jobs[0].id });
  await tutti.settle();
  expect(post.letters).toHaveLength(1);
});
