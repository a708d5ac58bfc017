import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useToolMutation } from '../../api/index.ts';
import { Row, Rows, Section } from '../../ui/index.ts';
import { useAnonymousCards } from './anonymous-cards.ts';
import type { Seat } from './retro.ts';

/** The way back once the toast has gone. It starts folded, since a retro is often on a shared screen. */
export function Deleted({ seat }: { seat: Seat }) {
  const { items, deletedItems, deletedActions } = seat.retro;
  const { mine, tokenOf } = useAnonymousCards(seat);
  const [isOpen, { toggle }] = useDisclosure();
  const restoreCard = useToolMutation('retrospective-manager', 'restore-retro-item');
  const restoreAction = useToolMutation('retrospective-manager', 'restore-action-item');

  const anonymous = Object.entries(mine)
    .filter(([id]) => !items.some((card) => card.id === id))
    .map(([id, { content }]) => ({ id, content }));
  const rows = [
    ...[...deletedItems, ...anonymous].map(({ id, content }) => ({
      id,
      kind: 'Card',
      text: content,
      restore: () => restoreCard.mutate({ itemId: id, editToken: tokenOf(id) }),
    })),
    ...deletedActions.map(({ id, description }) => ({
      id,
      kind: 'Action',
      text: description,
      restore: () => restoreAction.mutate({ actionId: id }),
    })),
  ];
  if (rows.length === 0) return null;

  const fold = (
    <Button size="xs" variant="default" aria-expanded={isOpen} onClick={toggle}>
      {isOpen ? 'Hide' : `Show ${rows.length}`}
    </Button>
  );
  return (
    <Section flush title="Deleted" description="Your own cards, and removed actions" actions={fold}>
      {isOpen && (
        <Rows>
          {rows.map(({ id, kind, text, restore }) => (
            <Row
              key={id}
              detail={kind}
              end={
                <Button size="compact-xs" variant="default" onClick={restore}>
                  Restore
                </Button>
              }
            >
              {text}
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}
