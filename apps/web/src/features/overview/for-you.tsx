import { useIsRunning, useTool } from '../../api/index.ts';
import { formatAge, formatInstant, Muted, Row, Rows, Section, TextLink } from '../../ui/index.ts';
import { iconOf, summaryOf, titleOf } from '../inbox/items.ts';

const MOST_SHOWN = 3;

/** The top of what is unread. With nothing unread it takes no room. */
export function ForYou() {
  const enabled = useIsRunning('inbox');
  const { data } = useTool('inbox', 'list-inbox', { unread: true, limit: MOST_SHOWN }, { enabled });
  if (!data?.items.length) return null;
  return (
    <Section flush title="For you" actions={<TextLink to="/inbox">{data.unreadCount} unread</TextLink>}>
      <Rows>
        {data.items.map((item) => {
          const Icon = iconOf(item);
          return (
            <Row
              key={item.id}
              lead={<Icon size={14} color="var(--accent)" />}
              end={<Muted title={formatInstant(item.at)}>{formatAge(item.at)}</Muted>}
            >
              <TextLink to="/inbox" search={{ item: item.id }}>
                {titleOf(item)}
              </TextLink>{' '}
              <Muted>{summaryOf(item)}</Muted>
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}
