import { ActionIcon, Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { useIsAdmin } from '../../api/index.ts';
import { useAnonymousCards } from './anonymous-cards.ts';
import type { CardDialog } from './card-dialogs.tsx';
import { type Card, categoryName, type Seat } from './retro.ts';
import { useDeleteCard, usePlaceCard } from './writes.ts';

interface CardMenuProps {
  seat: Seat;
  card: Card;
  onDialog: (dialog: CardDialog) => void;
}

/** All that dragging does, and the rest. */
export function CardMenu({ seat, card, onDialog }: CardMenuProps) {
  const { retro, userId } = seat;
  const place = usePlaceCard();
  const remove = useDeleteCard();
  const isAdmin = useIsAdmin();
  const itemId = card.id;
  const editToken = useAnonymousCards(seat).tokenOf(itemId);
  const mayEdit = card.author === userId || card.source === 'build' || editToken !== undefined;

  return (
    <Menu position="bottom-end" width={180}>
      <Menu.Target>
        <ActionIcon size={22} aria-label="Card options">
          <Ellipsis size={14} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => onDialog({ kind: 'action', card })}>Agree on an action…</Menu.Item>
        {mayEdit && <Menu.Item onClick={() => onDialog({ kind: 'edit', card })}>Edit…</Menu.Item>}
        <Menu.Divider />
        <Menu.Item onClick={() => onDialog({ kind: 'group', card })}>Group with…</Menu.Item>
        {card.groupId && <Menu.Item onClick={() => place.mutate({ itemId })}>Leave the group</Menu.Item>}
        {retro.categories
          .filter(({ name }) => name !== card.category)
          .map(({ name }) => (
            <Menu.Item key={name} onClick={() => place.mutate({ itemId, category: name })}>
              Move to {categoryName(name)}
            </Menu.Item>
          ))}
        {(mayEdit || isAdmin) && (
          <>
            <Menu.Divider />
            <Menu.Item c="var(--danger)" onClick={() => remove.mutate({ itemId, editToken })}>
              Delete
            </Menu.Item>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
