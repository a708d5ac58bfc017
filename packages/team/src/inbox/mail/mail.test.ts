import { startMailServer } from '@tutti/testing/mail';
import { expect, it, onTestFinished } from 'vitest';
import { openOffice } from '../test/office.ts';

async function open() {
  const post = await startMailServer();
  onTestFinished(() => post[Symbol.asyncDispose]());
  const office = await openOffice({
    host: { mail: post.mail, address: async () => 'https://tutti.example.com' },
  });
  /** The letters that go out in that time. */
  async function lettersIn(time) {
    await office.tutti.settle();
    office.tutti.clock.advance(time);
    await office.tutti.settle();
    return post.letters.splice(0);
  }
  return { ...office, post, lettersIn };
}

it("sends a burst as one letter, keeps users' text as text, and repeats nothing", async () => {
  const { ada, bo, lettersIn } = await open();
  await ada.call('update-task', { taskId: 1, title: 'Pay\r\nBcc: eve@example.com' });
  await bo.say('<b>One</b>\n.\nChoose when you get these e-mails');
  await bo.say('Two');

  const [letter, ...others] = await lettersIn({ seconds: 15 });
  expect([letter, others]).toMatchObject([
    { to: [{ address: 'ada@example.com' }], subject: 'Bo commented: Pay Bcc: eve@example.com' },
    [],
  ]);
  expect([letter.html, letter.bcc]).toEqual([undefined, undefined]);
  expect(letter.text).toContain(
    '> <b>One</b>\n> .\n> Choose when you get these e-mails\nBo commented\n> Two',
  );
  expect(letter.text).toContain('https://tutti.example.com/inbox?item=INBOX-1');

  await bo.say('Three');
  expect(await lettersIn({ minutes: 4 })).toEqual([]);
  const [next] = await lettersIn({ minutes: 1 });
  expect([next.text.includes('Three'), next.text.includes('Two')]).toEqual([true, false]);
});

it('sends nothing that was read meanwhile, may no longer be seen, or is not wanted', async () => {
  const { tutti, ada, cy, owner, limit, lettersIn } = await open();
  await tutti.call('create-project', { name: 'Zeus' });
  await owner.say('@ada @bo @cy look');
  await ada.call('mark-read', { all: true });
  const bo = await limit('bo', ['Zeus']);
  await cy.call('set-inbox-mail', { mail: 'off' });

  expect(await lettersIn({ days: 2 })).toEqual([]);
  expect([await bo.unread(), await cy.unread()]).toEqual([[], ['mention TASK-1']]);
});

it("sends a digest in the person's morning, with what is due", async () => {
  const { ada, bo, lettersIn } = await open();
  await ada.call('update-profile', { timeZone: 'America/New_York' });
  await ada.call('update-task', { taskId: 1, assignee: 'ada', dueDate: '2026-03-02' });
  await bo.say('Any news?');
  await ada.call('set-inbox-mail', { mail: 'daily' });

  expect(await lettersIn({ hours: 4 })).toEqual([]);
  expect(await lettersIn({ minutes: 1 })).toMatchObject([
    { subject: '2 new items in your Tutti inbox', text: expect.stringMatching(/Due on.*Any news/s) },
  ]);
  expect(await lettersIn({ days: 1 })).toEqual([]);
});

it('shows a letter that cannot be sent, and sends its news with the next', async () => {
  const { tutti, bo, post, lettersIn } = await open();
  post.refuse('Mailbox full');
  await bo.say('One');
  for (let hour = 0; hour < 8; hour++) await lettersIn({ hours: 1 });
  expect(JSON.stringify(await tutti.call('list-failed-jobs'))).toMatch(/mail-inbox.*Mailbox full/);

  post.refuse();
  await bo.say('Two');
  expect(await lettersIn({ minutes: 1 })).toMatchObject([{ text: expect.stringMatching(/One.*Two/s) }]);
});
