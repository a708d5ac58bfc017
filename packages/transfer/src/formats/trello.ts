import { ToolError } from '@tutti/wording';
import { z } from 'zod';
import type { Batch, IssueRow, Moment, Remark } from '../model.ts';
import { Calendar } from '../read/dates.ts';
import { quoted } from '../read/faults.ts';
import { wordOf } from '../read/text.ts';
import { unreadIn } from '../read/unread.ts';
import { Warnings } from '../read/warnings.ts';
import { statusNamed } from '../words/meanings.ts';
import { checkIssueCount, label, people } from './common.ts';
import { LONGEST_DESCRIPTION, labelsFrom, titled } from './issue-words.ts';
import { listOf, Text } from './json-fields.ts';

const Flag = z.boolean().nullish();
const Place = z.coerce.number().catch(0);
const Member = z.object({ id: Text, fullName: Text, username: Text });

const Board = z.object({
  name: Text,
  cards: z.array(z.unknown()),
  lists: listOf(z.object({ id: Text, name: Text, closed: Flag })),
  labels: listOf(z.object({ id: Text, name: Text, color: Text })),
  members: listOf(Member),
  checklists: listOf(
    z.object({
      idCard: Text,
      name: Text,
      checkItems: listOf(z.object({ name: Text, state: Text, pos: Place })),
    }),
  ),
  actions: listOf(
    z.object({
      type: Text,
      date: Text,
      memberCreator: Member.nullish(),
      data: z
        .object({ text: Text, card: z.object({ id: Text }).nullish() })
        .nullish()
        .catch(null),
    }),
  ),
});

const Card = z.object({
  id: z.string().min(1),
  idShort: z.coerce.number().int().nullish(),
  name: Text.refine(Boolean, 'is empty'),
  desc: Text,
  idList: Text,
  closed: Flag,
  due: Text,
  dueComplete: Flag,
  dateCompleted: Text,
  idMembers: listOf(Text),
  idLabels: listOf(Text),
  labels: listOf(z.object({ name: Text, color: Text })),
  shortUrl: Text,
  attachments: listOf(z.object({ url: Text })),
  badges: z.object({ comments: Place }).nullish(),
});
/** These repeat what is read, or are Trello's own bookkeeping. */
const BOOKKEEPING =
  'pos idBoard idChecklists idAttachmentCover shortLink url email nodeId limits cover descData subscribed';

export const isTrelloBoard = (json: unknown) =>
  z.object({ cards: z.array(z.unknown()) }).safeParse(json).success;

/** A board as "Print, export and share" gives it. Each card is a task, placed by the name of its list. */
export function readTrello(json: unknown): Batch {
  const { data: board, error } = Board.safeParse(json);
  if (!board)
    throw new ToolError(
      'invalid_argument',
      `This Trello board cannot be read at ${faultOf(error)} Export it again.`,
    );
  checkIssueCount(board.cards.length);
  const warnings = new Warnings();
  const skipped: Remark[] = [];
  const person = people();
  const who = (member: z.infer<typeof Member> | null | undefined) =>
    member ? person(member.fullName || member.username) : null;
  const calendar = new Calendar(() => [], 'mdy');
  const moment = (instant: string): Moment | null => calendar.moment(instant, () => '') ?? null;
  const checklists = byCard(board.checklists, ({ idCard }) => idCard);
  const said = board.actions.filter(({ type, data }) => type === 'commentCard' && data?.text);
  const comments = byCard(said.toReversed(), ({ data }) => data?.card?.id);

  const rowOf = (card: z.infer<typeof Card>, row: number): IssueRow => {
    const list = board.lists.find(({ id }) => id === card.idList);
    const placed = statusNamed(list?.name ?? '');
    const isArchived = Boolean(card.closed) || Boolean(list?.closed);
    const unfinished = isArchived ? 'cancelled' : (placed ?? 'todo');
    const status = card.dueComplete || placed === 'done' ? 'done' : unfinished;
    if (status === 'cancelled' && isArchived)
      warnings.add(row, 'An archived card that was not done is taken as cancelled');
    else if (list && !placed && status === 'todo')
      warnings.add(row, `The list ${quoted(list.name)} becomes a label, and is taken as to do`);
    if (card.idMembers.length > 1) warnings.add(row, 'Of several members, the first gets the task');
    const own = comments.get(card.id) ?? [];
    if ((card.badges?.comments ?? 0) > own.length)
      warnings.add(row, "Trello's export lacks a card's older comments");

    const ticked = (checklists.get(card.id) ?? []).map(({ name, checkItems }) => {
      const items = checkItems.toSorted((a, b) => a.pos - b.pos);
      return [
        `### ${name}\n`,
        ...items.map((item) => `- [${wordOf(item.state) === 'complete' ? 'x' : ' '}] ${item.name}`),
      ].join('\n');
    });
    const labels =
      card.labels.length > 0 ? card.labels : board.labels.filter(({ id }) => card.idLabels.includes(id));
    // An id begins with the second in which its card was made.
    const madeAt = /^[\da-f]{24}$/.test(card.id)
      ? new Date(Number.parseInt(card.id.slice(0, 8), 16) * 1_000)
      : undefined;
    return {
      row,
      project: label(board.name),
      client: '',
      reference: '',
      ...titled(
        card.name,
        warnings.within(row, [card.desc, ...ticked].join('\n\n').trim(), LONGEST_DESCRIPTION),
      ),
      identities: [`trello ${card.id}`],
      key: card.idShort ? `#${card.idShort}` : null,
      level: 'task',
      parent: null,
      epic: null,
      acceptanceCriteria: [],
      status,
      priority: null,
      storyPoints: null,
      assignee: who(board.members.find(({ id }) => id === card.idMembers[0])),
      labels: labelsFrom([
        ...labels.map(({ name, color }) => name || color),
        placed ? '' : (list?.name ?? ''),
      ]),
      links: [card.shortUrl, ...card.attachments.map(({ url }) => url)].filter(Boolean),
      blockedBy: [],
      estimateMinutes: null,
      dueDate: moment(card.due)?.day ?? null,
      sprints: [],
      created: moment(madeAt?.toISOString() ?? ''),
      resolved: moment(card.dateCompleted),
      comments: own.map(({ memberCreator, date, data }) => ({
        who: who(memberCreator),
        at: moment(date),
        text: warnings.within(row, data?.text ?? '', LONGEST_DESCRIPTION),
      })),
      worklogs: [],
      onlyTotal: false,
    };
  };

  const rows = board.cards.flatMap((item, index) => {
    const { data: card, error: fault } = Card.safeParse(item);
    if (card) return rowOf(card, index + 1);
    skipped.push({ row: index + 1, reason: faultOf(fault) });
    return [];
  });
  const unread = unreadIn(board.cards, [...Object.keys(Card.shape), ...BOOKKEEPING.split(' ')]);
  return {
    kind: 'issues',
    format: 'trello',
    rows,
    lacks: ['blockedBy', 'blocks', 'estimateMinutes', 'sprintId'],
    skipped,
    warnings: warnings.list(),
    unread,
  };
}

const faultOf = ({ issues: [first] }: z.ZodError) =>
  `${first?.path.join('.') || 'The card'}: ${first?.message}.`;

function byCard<Item>(items: readonly Item[], idOf: (item: Item) => string | undefined) {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) groups.set(idOf(item), [...(groups.get(idOf(item)) ?? []), item]);
  return groups;
}
