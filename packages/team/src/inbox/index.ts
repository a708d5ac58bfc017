import { defineResource, defineServer } from '@tutti/core';
import { taskView, workView } from '../scrum-board/view.ts';
import { publishes } from './context.ts';
import { mailInbox } from './mail/sending.ts';
import { wake } from './marks.ts';
import { migrations } from './migrations.ts';
import { tellThoseConcerned } from './reactions.ts';
import { followTimeZone, remind } from './reminders.ts';
import { follow, getFollowing, listHandles } from './tools/following.ts';
import { countInbox, getInboxItem, listInbox, markRead, snooze } from './tools/items.ts';
import { getInboxMail, setInboxMail } from './tools/mail.ts';
import { noteVisit } from './tools/note-visit.ts';
import { undo } from './undo.ts';
import { upkeep } from './upkeep.ts';

const unread = defineResource({
  name: 'inbox',
  description: 'What is unread in your own inbox: mentions, tasks given to you, and comments.',
  tool: listInbox.name,
  personal: { unread: true },
  changesOn: 'inbox:item*',
});

export const inbox = defineServer({
  name: 'inbox',
  description: 'Tells each person and agent of what concerns them.',
  group: 'team',
  startFrom: 'now',
  transactional: true,
  publishes,
  migrations,
  undo,
  reads: [taskView, workView],
  reactions: [tellThoseConcerned, followTimeZone],
  jobs: [remind, wake, mailInbox],
  tasks: [upkeep],
  resources: [unread],
  tools: [
    listInbox,
    getInboxItem,
    countInbox,
    markRead,
    snooze,
    follow,
    getFollowing,
    listHandles,
    getInboxMail,
    setInboxMail,
    noteVisit,
  ],
});
