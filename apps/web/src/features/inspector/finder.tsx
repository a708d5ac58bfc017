import { SegmentedControl, TextInput } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Search } from 'lucide-react';
import { useState } from 'react';
import classes from './inspector.module.css';
import type { KeptCall } from './kept/history.ts';
import { HistoryList, SavedList } from './kept/kept-lists.tsx';
import type { useKeptCalls } from './kept/use-kept-calls.ts';
import { findOffers, OfferList, type Shelf } from './offer-list.tsx';
import { selecting } from './search.ts';

interface FinderProps {
  shelves: readonly Shelf[];
  kept: ReturnType<typeof useKeptCalls>;
  onOpen: (call: KeptCall, how: { run: boolean }) => void;
}

export function Finder({ shelves, kept, onOpen }: FinderProps) {
  const { q = '' } = useSearch({ from: '/inspector' });
  const navigate = useNavigate({ from: '/inspector' });
  const [list, setList] = useState('Tools');
  // The URL follows a moment later, which would move the caret if the field took its text from there.
  const [query, setQuery] = useState(q);
  const found = findOffers(shelves, query);
  const best = found[0]?.offers[0] ?? { server: found[0]?.server.name };

  return (
    <nav className={classes.finder} aria-label="Tools and history">
      <div className={classes.finderBar}>
        <SegmentedControl
          aria-label="List"
          data={['Tools', 'Saved', 'History']}
          value={list}
          onChange={setList}
        />
        {list === 'Tools' && (
          <TextInput
            size="xs"
            type="search"
            aria-label="Find a tool"
            placeholder="Find a tool"
            leftSection={<Search size={14} />}
            value={query}
            onChange={({ currentTarget: { value } }) => {
              setQuery(value);
              void navigate({ search: (old) => ({ ...old, q: value || undefined }), replace: true });
            }}
            onKeyDown={({ key }) => key === 'Enter' && void navigate({ search: selecting(best) })}
          />
        )}
      </div>
      <div className={classes.finderList}>
        {list === 'Tools' && <OfferList shelves={found} />}
        {list === 'Saved' && <SavedList saved={kept.saved} onOpen={onOpen} onDelete={kept.unsave} />}
        {list === 'History' && <HistoryList history={kept.history} onOpen={onOpen} onForget={kept.forget} />}
      </div>
    </nav>
  );
}
