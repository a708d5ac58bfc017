import { useDraggable, useDroppable } from '@dnd-kit/core';
import { ActionIcon, Button } from '@mantine/core';
import { Hammer, ListChecks, Minus, ThumbsUp, VenetianMask } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, PersonName } from '../../ui/index.ts';
import { useAnonymousCards } from './anonymous-cards.ts';
import type { CardDialog } from './card-dialogs.tsx';
import { CardMenu } from './card-menu.tsx';
import classes from './retro.module.css';
import type { Card, Seat, Topic } from './retro.ts';
import { useVote } from './writes.ts';

interface TopicProps {
  seat: Seat;
  topic: Topic;
  onDialog: (dialog: CardDialog) => void;
}

export function TopicCard({ seat, topic, onDialog }: TopicProps) {
  const { setNodeRef, isOver, active } = useDroppable({ id: topic.lead.id });
  const isTarget = isOver && !topic.cards.some(({ id }) => id === active?.id);
  return (
    <li ref={setNodeRef} className={classes.topic} data-over={isTarget || undefined}>
      {topic.cards.map((card) => (
        <CardBody key={card.id} seat={seat} card={card} onDialog={onDialog}>
          {card === topic.lead && <Votes seat={seat} topic={topic} />}
        </CardBody>
      ))}
    </li>
  );
}

function CardBody({
  seat,
  card,
  onDialog,
  children,
}: Omit<TopicProps, 'topic'> & { card: Card; children: ReactNode }) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: card.id, disabled: !seat.mayWrite });
  const isMine = useAnonymousCards(seat).tokenOf(card.id) !== undefined;
  return (
    <div className={classes.card} data-lifted={isDragging || undefined}>
      <p
        ref={setNodeRef}
        {...listeners}
        className={classes.content}
        data-movable={seat.mayWrite || undefined}
      >
        {card.content}
      </p>
      <div className={classes.foot}>
        <span className={classes.author}>
          {card.source === 'person' && <PersonName userId={card.author} size={16} />}
          {card.source === 'build' && (
            <>
              <Hammer size={14} /> Failed build
            </>
          )}
          {card.source === 'anonymous' && (
            <>
              <VenetianMask size={16} /> Anonymous{isMine && ' (yours)'}
            </>
          )}
        </span>
        {seat.retro.actionItems.some(({ itemId }) => itemId === card.id) && (
          <span className={classes.answered}>
            <ListChecks size={14} /> Action
          </span>
        )}
        {children}
        {seat.mayWrite && <CardMenu seat={seat} card={card} onDialog={onDialog} />}
      </div>
    </div>
  );
}

/** A group is voted on as one. */
function Votes({ seat: { retro, userId, mayWrite }, topic }: Omit<TopicProps, 'onDialog'>) {
  const vote = useVote();
  if (!mayWrite) return <span>{formatCount(topic.votes, 'vote')}</span>;
  const voted = topic.cards.find(({ myVotes }) => myVotes > 0);
  const isSpent = retro.votesLeft <= 0;
  return (
    <>
      {voted && (
        <>
          <span>{topic.myVotes} yours</span>
          <ActionIcon
            size={22}
            aria-label="Take a vote back"
            onClick={() => vote.mutate({ itemId: voted.id, userId, remove: true })}
          >
            <Minus size={13} />
          </ActionIcon>
        </>
      )}
      <Button
        size="compact-xs"
        variant={voted ? 'light' : 'default'}
        leftSection={<ThumbsUp size={12} />}
        aria-label={`Vote, ${topic.votes} so far`}
        aria-disabled={isSpent}
        title={isSpent ? 'No votes left. Take one back first.' : undefined}
        onClick={() => isSpent || vote.mutate({ itemId: topic.lead.id, userId })}
      >
        {topic.votes}
      </Button>
    </>
  );
}
