import { z } from 'zod';
import { defineEvent } from '../define-event.ts';

export const MailChoice = z.enum(['at-once', 'daily', 'off']);
export type MailChoice = z.infer<typeof MailChoice>;

const reader = {
  userId: z.string(),
  keyId: z.string().optional().describe("Set if the inbox is that agent's, and not its person's."),
};
const item = { ...reader, itemId: z.string() };

/** They hold ids alone, and only the inbox's person and admins hear of them. */
const personal = { personal: true };

export const inboxEvents = {
  'inbox:item-arrived': defineEvent(
    'An item came into an inbox, grew, or came back from a snooze.',
    { ...item, kind: z.string() },
    personal,
  ),
  'inbox:item-settled': defineEvent(
    'What an item tells of was answered, put right or taken back.',
    item,
    personal,
  ),
  'inbox:items-marked': defineEvent(
    'Items were marked as read or unread.',
    { ...reader, itemIds: z.array(z.string()), read: z.boolean() },
    personal,
  ),
  'inbox:item-snoozed': defineEvent(
    'An item was put off until later, or brought back.',
    { ...item, until: z.string().nullable(), previousUntil: z.string().nullable(), wasRead: z.boolean() },
    personal,
  ),
  'inbox:following-changed': defineEvent(
    'Someone chose whether to follow a task.',
    { ...reader, about: z.string(), following: z.boolean() },
    personal,
  ),
  'inbox:mail-chosen': defineEvent(
    'A person chose when their inbox is e-mailed to them.',
    { userId: z.string(), mail: MailChoice, previousMail: MailChoice },
    personal,
  ),
};
