import { checklistIn, type Tick } from '@tutti/events/checklist';
import { useMemo } from 'react';
import render from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { ELEMENTS, type Surroundings, SurroundingsContext } from './elements.tsx';
import { tuttiSyntax } from './syntax.ts';
import classes from './writing.module.css';

export interface MarkdownProps extends Partial<Pick<Surroundings, 'items' | 'handles'>> {
  text: string;
  /** Without it, a checklist is only shown. */
  onTick?: ((tick: Tick) => void) | undefined;
}

const NONE: never[] = [];

export default function Markdown({ text, items = NONE, handles = NONE, onTick }: MarkdownProps) {
  const drawn = useMemo(() => {
    const known = { ids: items.map(({ given }) => given), handles: handles.map(({ handle }) => handle) };
    try {
      return render({
        children: text,
        remarkPlugins: [remarkGfm, [tuttiSyntax, known]],
        components: ELEMENTS,
      });
    } catch {
      return <p className={classes.plain}>{text}</p>;
    }
  }, [text, items, handles]);
  const checklist = useMemo(() => checklistIn(text), [text]);
  const surroundings = useMemo(
    () => ({ items, handles, checklist, onTick }),
    [items, handles, checklist, onTick],
  );
  return (
    <SurroundingsContext value={surroundings}>
      <div className={classes.markdown} dir="auto">
        {drawn}
      </div>
    </SurroundingsContext>
  );
}
