import { Button, Select, TextInput } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { Layers, Search, Tag, UserRound } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef, useState } from 'react';
import { usePeople, useProject } from '../../../api/index.ts';
import { isFiltering, labelsOf, UNASSIGNED } from './filter.ts';
import { useEpicNames } from './reads.ts';
import type { TaskCard } from './types.ts';
import { useChangeView, useView } from './view.ts';
import classes from './work.module.css';

const SavedFilters = lazy(() => import('../../filters/saved-filters.tsx'));

interface FilterBarProps {
  tasks: readonly TaskCard[];
  /** How much the filters leave: "3 of 12 tasks". */
  shown: string;
  loadingMore: boolean;
  /** Display options, at the far end. */
  children: ReactNode;
}

export function FilterBar({ tasks, shown, loadingMore, children }: FilterBarProps) {
  const view = useView();
  const changeView = useChangeView();
  const people = usePeople().map(({ id, name }) => ({ value: id, label: name }));
  const agents = [...new Set(tasks.flatMap(({ agent }) => (agent ? `@${agent}` : [])))].map((value) => ({
    value,
    label: value,
  }));
  const epics = [...useEpicNames(useProject()?.id)].map(([value, label]) => ({ value, label }));
  const labels = labelsOf([{ labels: view.label ? [view.label] : [] }, ...tasks]);
  // The URL changes a moment after each key, which would throw the caret to the end.
  const [typed, setTyped] = useState<string>();
  const [showsSaved, setShowsSaved] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useHotkeys([['/', () => field.current?.focus()]]);

  return (
    <search className={classes.filters}>
      <TextInput
        ref={field}
        size="xs"
        className={classes.query}
        aria-label="Filter by text"
        placeholder="Filter"
        leftSection={<Search size={13} />}
        value={typed ?? view.q ?? ''}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          changeView({ q: value || undefined });
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Select
        size="xs"
        className={classes.choice}
        aria-label="Filter by assignee"
        placeholder="Assignee"
        leftSection={<UserRound size={13} />}
        searchable
        data={[
          ...people,
          ...agents.filter(({ value }) => !people.some((person) => person.value === value)),
          { value: UNASSIGNED, label: 'No one' },
        ]}
        value={view.assignee ?? null}
        onChange={(assignee) => changeView({ assignee: assignee ?? undefined })}
      />
      {labels.length > 0 && (
        <Select
          size="xs"
          className={classes.choice}
          aria-label="Filter by label"
          placeholder="Label"
          leftSection={<Tag size={13} />}
          searchable
          data={labels}
          value={view.label ?? null}
          onChange={(label) => changeView({ label: label ?? undefined })}
        />
      )}
      {epics.length > 0 && (
        <Select
          size="xs"
          className={classes.choice}
          aria-label="Filter by epic"
          placeholder="Epic"
          leftSection={<Layers size={13} />}
          searchable
          data={epics}
          value={view.inEpic ?? null}
          onChange={(inEpic) => changeView({ inEpic: inEpic ?? undefined })}
        />
      )}
      <Button
        size="xs"
        variant="subtle"
        color="gray"
        px={8}
        aria-haspopup="dialog"
        onClick={() => setShowsSaved(true)}
      >
        Saved filters
      </Button>
      {showsSaved && (
        <Suspense>
          <SavedFilters onClose={() => setShowsSaved(false)} />
        </Suspense>
      )}
      {isFiltering(view) && (
        <>
          <output className={classes.muted}>{shown}</output>
          <Button
            size="compact-xs"
            variant="default"
            onClick={() =>
              changeView({ q: undefined, assignee: undefined, label: undefined, inEpic: undefined })
            }
          >
            Clear filters
          </Button>
        </>
      )}
      {loadingMore && <output className={classes.muted}>Loading more…</output>}
      <div className={classes.display}>{children}</div>
    </search>
  );
}
