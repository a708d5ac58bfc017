import { Button, Text } from '@mantine/core';
import { Lightbulb, Plus, Repeat } from 'lucide-react';
import { useTool } from '../../api/index.ts';
import { EmptyState, formatCount, Loaded, Muted, Row, Rows, Section } from '../../ui/index.ts';
import { categoryName, type Seat } from './retro.ts';
import { useAddCard } from './writes.ts';

export function Suggestions({ seat }: { seat: Seat }) {
  const query = useTool('retrospective-manager', 'suggest-items', { retroId: seat.retro.id });
  return (
    <Section flush title="Suggestions" description="From what happened in the sprint">
      <Loaded query={query} compact>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState compact icon={Lightbulb} title="Nothing more to suggest" />
          ) : (
            <Rows>
              {items.map(({ category, content }) => (
                <Suggestion key={content} seat={seat} category={category} content={content} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}

function Suggestion({ seat, ...card }: { seat: Seat; category: string; content: string }) {
  const { retro, userId } = seat;
  const add = useAddCard(seat);
  const button = (
    <Button
      size="compact-xs"
      variant="default"
      leftSection={<Plus size={12} />}
      loading={add.isPending || add.isSuccess}
      onClick={() => add.mutate({ ...card, retroId: retro.id, userId })}
    >
      Add to {categoryName(card.category)}
    </Button>
  );
  return <Row end={button}>{card.content}</Row>;
}

export function Themes({ projectName }: { projectName: string }) {
  const query = useTool('retrospective-manager', 'detect-patterns', { projectName });
  return (
    <Section flush title="Recurring themes">
      <Loaded query={query} compact>
        {({ patterns, retroCount, note }) =>
          patterns.length === 0 ? (
            <EmptyState compact icon={Repeat} title="No problem has come up twice">
              {note}
            </EmptyState>
          ) : (
            <Rows>
              {patterns.map(({ theme, retroIds, examples }) => (
                <Row
                  key={theme}
                  detail={examples.join(' · ')}
                  end={
                    <Muted>
                      {retroIds.length} of {formatCount(retroCount, 'retro')}
                    </Muted>
                  }
                >
                  <Text span fw={500}>
                    {theme}
                  </Text>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
