import { Button, Checkbox, Group, Textarea } from '@mantine/core';
import { z } from 'zod';
import { useUnsent, useUnsentText } from '../../api/index.ts';
import { categoryName, type Seat } from './retro.ts';
import { useAddCard } from './writes.ts';

const Ticked = z.boolean();

export function Composer({ seat, category }: { seat: Seat; category: string }) {
  const { retro, userId } = seat;
  const name = `${retro.id}:${userId}:${category}`;
  const [text, setText] = useUnsentText(`card:${name}`);
  // Kept with the text, which would otherwise come back signed.
  const [anonymous = false, setAnonymous] = useUnsent(`unsigned:${name}`, Ticked);
  const add = useAddCard(seat);

  /** The field is free for the next card at once. A refused card comes back into it. */
  function submit() {
    const content = text.trim();
    if (!content) return;
    setText('');
    add
      .mutateAsync({ retroId: retro.id, category, content, ...(anonymous ? { anonymous } : { userId }) })
      .catch(() => setText((since) => `${content}\n${since}`.trim()));
  }

  return (
    <div>
      <Textarea
        autosize
        aria-label={`Add a card to ${categoryName(category)}`}
        placeholder="Add a card"
        maxLength={1_000}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          submit();
        }}
      />
      <Group justify="space-between" mt={6} px={2} h={22}>
        <Checkbox
          size="xs"
          c="dimmed"
          label="Anonymous"
          wrapperProps={{ title: 'You can change an anonymous card in this browser, until you sign out.' }}
          checked={anonymous}
          onChange={(event) => setAnonymous(event.currentTarget.checked || undefined)}
        />
        {text.trim() && (
          <Button size="compact-xs" onClick={submit}>
            Add
          </Button>
        )}
      </Group>
    </div>
  );
}
