import { Portal } from '@mantine/core';
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { useIsRunning, useProject, useTool } from '../../api/index.ts';
import { AgentAvatar, PersonAvatar } from '../people.tsx';
import classes from './handle-list.module.css';

/** A handle that is being typed. `start` is the place of its @. */
export interface Typing {
  box: HTMLTextAreaElement;
  start: number;
  query: string;
}

const MOST_SHOWN = 6;
const ROOM_BELOW = 220;

const plain = (text: string) => text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

export default function HandleList(
  props: Typing & { projectId: string | undefined; onDismiss: () => void },
): ReactNode {
  const { box, start, query, projectId, onDismiss } = props;
  const id = useId();
  const selected = useProject()?.id;
  const enabled = useIsRunning('inbox');
  const { data } = useTool('inbox', 'list-handles', { projectName: projectId ?? selected }, { enabled });
  const begins = (word: string) => plain(word).startsWith(plain(query));
  const matches = (data?.handles ?? [])
    .filter(({ handle, name }) => [handle, ...name.split(' ')].some(begins))
    .toSorted((a, b) => Number(plain(b.handle) === plain(query)) - Number(plain(a.handle) === plain(query)))
    .slice(0, MOST_SHOWN);
  const [moved, setMoved] = useState({ query, to: 0 });
  const place = moved.query === query ? moved.to : 0;
  const active = matches[place];

  function choose(handle: string): void {
    box.setRangeText(`@${handle} `, start, start + 1 + query.length, 'end');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!active || event.isComposing || event.metaKey || event.ctrlKey || event.shiftKey) return;
    const step = (by: number) => setMoved({ query, to: (place + by + matches.length) % matches.length });
    if (event.key === 'ArrowDown') step(1);
    else if (event.key === 'ArrowUp') step(-1);
    else if (event.key === 'Enter' || event.key === 'Tab') choose(active.handle);
    else if (event.key === 'Escape') onDismiss();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  const activeId = active && `${id}-${place}`;
  useEffect(() => {
    if (!activeId) return undefined;
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    box.addEventListener('keydown', listener);
    box.setAttribute('aria-controls', id);
    box.setAttribute('aria-activedescendant', activeId);
    return () => {
      box.removeEventListener('keydown', listener);
      for (const name of ['aria-controls', 'aria-activedescendant']) box.removeAttribute(name);
    };
  }, [box, id, activeId]);

  if (!active) return null;
  return (
    <Portal>
      <div
        id={id}
        role="listbox"
        aria-label="People and agents"
        className={classes.list}
        style={beside(box, start)}
      >
        {matches.map(({ handle, name, isAgent }, index) => (
          <div
            key={handle}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === place}
            onMouseDown={(event) => {
              event.preventDefault();
              choose(handle);
            }}
          >
            {isAgent ? <AgentAvatar name={name} /> : <PersonAvatar userId={handle} />}
            <bdi>{name}</bdi> <small>@{handle}</small>
          </div>
        ))}
      </div>
    </Portal>
  );
}

/** By the line of a character. A text box does not say where that is, so a copy of its text is measured. */
function beside(box: HTMLTextAreaElement, at: number): CSSProperties {
  const { font, lineHeight, letterSpacing, padding } = getComputedStyle(box);
  const copy = document.body.appendChild(document.createElement('div'));
  copy.className = classes.copy ?? '';
  Object.assign(copy.style, { font, letterSpacing, padding, width: `${box.clientWidth}px` });
  copy.textContent = box.value.slice(0, at + 1);
  const { left, top } = box.getBoundingClientRect();
  const below = top - box.scrollTop + copy.offsetHeight;
  copy.remove();
  return innerHeight - below > ROOM_BELOW
    ? { left, top: below }
    : { left, bottom: innerHeight - below + Number.parseFloat(lineHeight) + 8 };
}
