import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { useIsMember, useUnsentText } from '../../../api/index.ts';
import classes from './work.module.css';

interface QuickAddProps {
  /** What its unsent text is kept as. */
  name: string;
  label: string;
  placeholder: string;
  maxLength?: number;
  /** If it rejects, the text comes back to be tried again. */
  onAdd: (text: string) => Promise<unknown>;
}

/** One line that adds a thing on Enter, and is ready at once for the next. */
export function QuickAdd({ name, label, placeholder, maxLength = 200, onAdd }: QuickAddProps) {
  const [text, setText] = useUnsentText(name);
  // One at a time, so that things are listed in the order that they were typed.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const add = (line: string) => {
    setText('');
    queue.current = queue.current
      .then(() => onAdd(line))
      .catch(() => setText((next) => `${line} ${next}`.trim()));
  };
  if (!useIsMember()) return null;
  return (
    <form
      className={classes.add}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) add(text.trim());
      }}
    >
      <Plus size={14} />
      <input
        aria-label={label}
        placeholder={placeholder}
        maxLength={maxLength}
        enterKeyHint="done"
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      {text.trim() && <kbd>Enter</kbd>}
    </form>
  );
}
