import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { formatAge, Loaded, MoreButton, Row, Rows, Section, toast, toastError } from '../../ui/index.ts';

export interface Deleted {
  id: string;
  title: string;
  detail: string;
  /** Who deleted it, where that is known. */
  by?: string;
  deletedAt: string | null;
  restore: () => Promise<unknown>;
}

type Query<Page> = Parameters<typeof Loaded<{ pages: Page[] }>>[0]['query'] &
  Parameters<typeof MoreButton>[0]['query'];

interface ShelfProps<Page> {
  title: string;
  query: Query<Page>;
  itemsOf: (page: Page) => Deleted[];
}

/** One kind of deleted thing. It takes no room while there are none. */
export function Shelf<Page>({ title, query, itemsOf }: ShelfProps<Page>) {
  if (query.data?.pages.flatMap(itemsOf).length === 0) return null;
  return (
    <Section title={title} flush>
      <Loaded query={query} compact>
        {({ pages }) => (
          <Rows>
            {pages.flatMap(itemsOf).map((item) => (
              <DeletedRow key={item.id} {...item} />
            ))}
          </Rows>
        )}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}

function DeletedRow({ title, detail, by, deletedAt, restore }: Deleted) {
  const { mutate, isPending } = useMutation({
    mutationFn: restore,
    onSuccess: () => toast(`Restored ${title}`),
    onError: toastError,
  });
  const button = (
    <Button
      size="xs"
      variant="default"
      aria-label={`Restore ${title}`}
      loading={isPending}
      onClick={() => mutate()}
    >
      Restore
    </Button>
  );
  return (
    <Row
      detail={deletedAt ? `${detail} · deleted ${formatAge(deletedAt)}${by ? ` by ${by}` : ''}` : detail}
      end={button}
    >
      <span dir="auto">{title}</span>
    </Row>
  );
}
