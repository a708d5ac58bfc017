import { ActionIcon, Button, Tooltip } from '@mantine/core';
import { exactJson } from '@tutti/events/numbers';
import { Bookmark, CircleAlert, History, RotateCw, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, EmptyState, formatLatency, formatMoment } from '../../../ui/index.ts';
import classes from '../inspector.module.css';
import type { KeptCall, PastCall, SavedCall } from './history.ts';

interface Opening {
  onOpen: (call: KeptCall, how: { run: boolean }) => void;
}

export function HistoryList(props: Opening & { history: readonly PastCall[]; onForget: () => void }) {
  const { history, onOpen, onForget } = props;
  if (history.length === 0) {
    return (
      <EmptyState compact icon={History} title="No calls yet">
        Your calls are kept in this browser, without their secrets.
      </EmptyState>
    );
  }
  return (
    <>
      {history.map((call) => (
        <KeptRow
          key={call.id}
          call={call}
          title={call.tool}
          failed={call.failed}
          detail={`${formatMoment(call.at)} · ${formatLatency(call.ms)}`}
          onOpen={onOpen}
        />
      ))}
      <Button variant="default" size="xs" m={8} onClick={onForget}>
        Clear the history
      </Button>
    </>
  );
}

export function SavedList(props: Opening & { saved: readonly SavedCall[]; onDelete: (id: string) => void }) {
  const { saved, onOpen, onDelete } = props;
  const [doomed, setDoomed] = useState<SavedCall>();
  if (saved.length === 0) {
    return (
      <EmptyState compact icon={Bookmark} title="No saved calls">
        Fill in a form and press Save, to keep it under a name.
      </EmptyState>
    );
  }
  return (
    <>
      {saved.map((call) => (
        <KeptRow key={call.id} call={call} title={call.title} detail={call.tool} onOpen={onOpen}>
          <ActionIcon aria-label={`Delete ${call.title}`} onClick={() => setDoomed(call)}>
            <X size={14} />
          </ActionIcon>
        </KeptRow>
      ))}
      {doomed && (
        <ConfirmDialog
          title={`Delete ${doomed.title}?`}
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => {
            onDelete(doomed.id);
            setDoomed(undefined);
          }}
        >
          A saved call cannot be brought back.
        </ConfirmDialog>
      )}
    </>
  );
}

interface KeptRowProps extends Opening {
  call: KeptCall;
  title: string;
  detail: string;
  failed?: boolean;
  children?: ReactNode;
}

function KeptRow({ call, title, detail, failed, onOpen, children }: KeptRowProps) {
  return (
    <div className={classes.past}>
      <button type="button" onClick={() => onOpen(call, { run: false })}>
        <span>
          {title} {failed && <CircleAlert size={12} color="var(--danger)" aria-label="Failed" />}
        </span>
        <small>{exactJson(call.args)}</small>
        <small>
          {detail}
          {!call.whole && ' · not all kept'}
        </small>
      </button>
      {call.whole && (
        <Tooltip label="Run again">
          <ActionIcon aria-label={`Run ${title} again`} onClick={() => onOpen(call, { run: true })}>
            <RotateCw size={14} />
          </ActionIcon>
        </Tooltip>
      )}
      {children}
    </div>
  );
}
