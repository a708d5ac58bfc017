import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import classes from '../inspector.module.css';

const extensions = [
  json(),
  history(),
  lineNumbers(),
  closeBrackets(),
  bracketMatching(),
  indentOnInput(),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Arguments as JSON' }),
  // Mod-Enter is left to the form, which calls the tool.
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
  ]),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--text-muted)' },
      { tag: tags.string, color: 'var(--accent)' },
    ]),
  ),
  EditorView.theme({
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mantine-font-family-monospace)', lineHeight: '1.55' },
    '.cm-content': { minHeight: '200px', padding: '8px 0', caretColor: 'var(--text)' },
    '.cm-gutters': { border: 'none', background: 'none', color: 'var(--text-muted)', paddingLeft: '6px' },
  }),
];

/** Owns its text: `initial` is read once. */
export function JsonEditor({ initial, onChange }: { initial: string; onChange: (text: string) => void }) {
  const parent = useRef<HTMLDivElement>(null);
  const [doc] = useState(initial);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) changed(state.doc.toString());
    });
    const view = new EditorView({
      doc,
      parent: parent.current ?? undefined,
      extensions: [extensions, listener],
    });
    return () => view.destroy();
  }, [doc]);
  return <div ref={parent} className={classes.editor} />;
}
