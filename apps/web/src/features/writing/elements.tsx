import { Link } from '@tanstack/react-router';
import type { ChecklistItem, Tick } from '@tutti/events/checklist';
import { fileBehind } from '@tutti/events/files';
import { ImageOff } from 'lucide-react';
import { type ComponentProps, createContext, lazy, Suspense, use, useState } from 'react';
import type { Components, ExtraProps } from 'react-markdown';
import type { ToolOutput } from '../../api/index.ts';
import { useView } from '../board/work/view.ts';
import classes from './writing.module.css';

const Highlighted = lazy(() => import('../inspector/result/highlighted.tsx'));

export interface Surroundings {
  items: ToolOutput<'scrum-board', 'look-up-ids'>['items'];
  handles: ToolOutput<'inbox', 'list-handles'>['handles'];
  checklist: ChecklistItem[];
  onTick?: ((tick: Tick) => void) | undefined;
}

export const SurroundingsContext = createContext<Surroundings>({ items: [], handles: [], checklist: [] });
const ItemContext = createContext<ChecklistItem | undefined>(undefined);
const IsInLink = createContext(false);

type Props<Tag extends keyof Components> = ComponentProps<Tag> & ExtraProps;

/** Any other address, such as a script's or a path on this Tutti, stays text. */
const isSafe = (url: string) => /^(https?:\/\/|mailto:)/i.test(url) || fileBehind(url) !== undefined;

function Anchor({ href = '', title, children }: Pick<Props<'a'>, 'href' | 'title' | 'children'>) {
  if (use(IsInLink) || !isSafe(href)) return children;
  return (
    <a href={href} title={title ?? href} target="_blank" rel="noreferrer">
      <IsInLink value>{children}</IsInLink>
    </a>
  );
}

/** Only an attachment is loaded. Any other address would tell a stranger who reads, and when. */
function Picture({ src = '', alt }: Props<'img'>) {
  const [hasFailed, setHasFailed] = useState(false);
  const isAttachment = fileBehind(src)?.id.startsWith('ATTACHMENT');
  return (
    <Anchor href={src}>
      {isAttachment && !hasFailed ? (
        <img src={src} alt={alt} loading="lazy" onError={() => setHasFailed(true)} />
      ) : (
        <span className={classes.unloaded}>
          <ImageOff size={13} /> {alt || src}
        </span>
      )}
    </Anchor>
  );
}

function Known({ value, children }: Props<'data'>) {
  const { items, handles } = use(SurroundingsContext);
  const { task, story, epic } = useView();
  const item = items.find(({ given }) => given === value);
  if (!item) {
    const named = handles.find(({ handle }) => `@${handle.toLowerCase()}` === value);
    return (
      <b className={classes.mention} title={named?.name}>
        {children}
      </b>
    );
  }
  const selection = { task: undefined, story: undefined, epic: undefined, [item.kind]: item.id };
  const look = { className: classes.reference, title: item.title, children };
  return (task ?? story ?? epic) ? (
    <Link to="." search={(search) => ({ ...search, ...selection })} {...look} />
  ) : (
    <Link to="/board" search={{ project: item.projectId, ...selection }} {...look} />
  );
}

function ListItem({ node, className, children }: Props<'li'>) {
  const { start, end } = node?.position ?? {};
  const item = use(SurroundingsContext).checklist.find(
    ({ at }) => at > (start?.offset ?? 0) && at < (end?.offset ?? 0),
  );
  return (
    <li className={className && classes.check}>
      <ItemContext value={item}>{children}</ItemContext>
    </li>
  );
}

function Box({ checked = false }: Props<'input'>) {
  const [{ onTick }, found] = [use(SurroundingsContext), use(ItemContext)];
  return (
    <input
      type="checkbox"
      aria-label={found?.item ?? 'Done'}
      checked={checked}
      disabled={!onTick || !found}
      onChange={() =>
        found && onTick?.({ item: found.item, occurrence: found.occurrence, checked: !checked })
      }
    />
  );
}

function CodeBlock({ node, children }: Props<'pre'>) {
  const [code] = node?.children ?? [];
  if (code?.type !== 'element') return children;
  const text = code.children
    .map((child) => (child.type === 'text' ? child.value : ''))
    .join('')
    .trimEnd();
  const language = /language-(\S+)/.exec(String(code.properties.className))?.[1];
  return (
    <Suspense fallback={<pre className={classes.plain}>{text}</pre>}>
      <Highlighted text={text} language={language} label="the code" />
    </Suspense>
  );
}

/** A text's headings come below those of its page. */
const Heading = ({ node, children }: Props<'h4'>) => <h4 data-as={node?.tagName}>{children}</h4>;

export const ELEMENTS: Components = {
  a: Anchor,
  img: Picture,
  data: Known,
  li: ListItem,
  input: Box,
  pre: CodeBlock,
  h1: Heading,
  h2: Heading,
  h3: Heading,
};
