import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { isInDoubt } from '../../api/writes.ts';
import { formatDay, toastError } from '../../ui/index.ts';
import { clock, readDuration, spellDuration } from './duration.ts';
import { titleOf } from './subject.tsx';
import type { UnsentCell } from './unsent-cells.ts';
import classes from './week-grid.module.css';
import { useSetCell } from './writes.ts';

interface GridCellProps {
  cell: Parameters<typeof useSetCell>[0];
  seconds: number;
  unsent: UnsentCell;
  readOnly: boolean;
  takesFocus: boolean;
  /** The cell is to grow by `added` seconds, once `save` is called. */
  onSave: (added: number, save: () => void) => void;
}

/** Enter or leaving saves, Escape takes the typing back, and the up and down arrows change rows. */
export function GridCell({ cell, seconds, unsent, readOnly, takesFocus, onSave }: GridCellProps) {
  /** Text that is on its way. It stays kept, and shows again if it does not arrive. */
  const [sent, setSent] = useState<string>();
  const typed = readOnly || unsent.text === sent ? undefined : unsent.text;
  const reading = typed === undefined ? undefined : readDuration(typed, { before: seconds });
  const setCell = useSetCell(cell, seconds);
  const readingId = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);

  function save() {
    if (!reading) return;
    const wanted = reading.seconds;
    if (wanted === undefined) toastError(`"${typed}" was not saved. ${reading.fault}.`);
    else if (wanted === seconds) unsent.forget(typed);
    else onSave(wanted - seconds, () => void send(wanted));
  }

  async function send(wanted: number) {
    setSent(typed);
    await setCell(wanted).then(
      () => unsent.forget(typed),
      // A refusal rolls the cell back, and its toast says why.
      (error: unknown) => isInDoubt(error) || unsent.forget(typed),
    );
    setSent((now) => (now === typed ? undefined : now));
  }

  function onKeyDown({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>) {
    if (key === 'Escape') unsent.forget(typed);
    if (!['Enter', 'ArrowUp', 'ArrowDown'].includes(key) || reading?.fault) return;
    nativeEvent.preventDefault();
    const column = [
      ...(currentTarget.closest('tbody')?.querySelectorAll<HTMLElement>(`[data-date="${cell.date}"]`) ?? []),
    ];
    const next = column[column.indexOf(currentTarget) + (key === 'ArrowUp' ? -1 : 1)];
    if (next) next.focus();
    else save();
  }

  const whose = cell.workedBy === 'agent' ? ', by an agent' : '';
  return (
    <td className={classes.cell}>
      <input
        ref={input}
        aria-label={`${titleOf(cell)}${whose}, ${formatDay(cell.date, { weekday: 'long' })}`}
        aria-invalid={reading?.fault !== undefined}
        aria-describedby={reading && readingId}
        data-unsent={reading && true}
        title={reading && 'Not saved yet. Enter saves it, and Escape drops it.'}
        data-date={cell.date}
        autoComplete="off"
        enterKeyHint="done"
        readOnly={readOnly}
        value={typed ?? (seconds > 0 ? clock(seconds) : '')}
        onChange={(event) => unsent.keep(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={save}
        onKeyDown={onKeyDown}
      />
      {reading && (
        <output id={readingId} className={classes.reading} data-fault={reading.fault && true}>
          {reading.fault ?? (reading.seconds ? spellDuration(reading.seconds) : 'No time')}
        </output>
      )}
    </td>
  );
}
