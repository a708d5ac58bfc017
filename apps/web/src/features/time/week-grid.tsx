import { ActionIcon, Button, Group } from '@mantine/core';
import { CalendarClock, Play, Plus } from 'lucide-react';
import { useState } from 'react';
import { useMe, useProjects } from '../../api/index.ts';
import { doubtAboutDay, EmptyState, formatDay, LockMark, useIsLocked, useQuestion } from '../../ui/index.ts';
import { doubtAboutLength } from './doubts.ts';
import { clock } from './duration.ts';
import { GridCell } from './grid-cell.tsx';
import { APPROVED, distinct, isIn, keyOf, type Row, secondsOf, useLastWeeksRows } from './rows.ts';
import { AgentBadge, SubjectLabel, titleOf } from './subject.tsx';
import { SubjectPicker } from './subject-picker.tsx';
import { useUnsentCells } from './unsent-cells.ts';
import { useTimer } from './use-timer.ts';
import classes from './week-grid.module.css';
import type { Entry } from './writes.ts';

interface WeekGridProps {
  userId: string;
  /** Undefined for all of them. */
  projectId: string | undefined;
  days: string[];
  today: string;
  /** Those of every project. */
  entries: Entry[];
  mayEdit: boolean;
  /** The projects in which approval has locked this week. */
  approvedIn: string[];
}

export function WeekGrid({
  userId,
  projectId,
  days,
  today,
  entries: everywhere,
  mayEdit,
  approvedIn,
}: WeekGridProps) {
  const entries = everywhere.filter((entry) => isIn(projectId, entry));
  const unsent = useUnsentCells(userId, days);
  /** Rows that stay although they hold no time: added by hand, or just emptied. */
  const [kept, setKept] = useState<Row[]>([]);
  const [justAdded, setJustAdded] = useState<string>();
  const keep = (more: readonly Row[]) => setKept((old) => distinct([...old, ...more]));
  const rows = distinct([...kept, ...unsent.rows, ...entries]).filter((row) => isIn(projectId, row));
  const worked = entries.filter(({ workedBy }) => workedBy === 'person');

  const isDayLocked = useIsLocked();
  const isLocked = (id: string | undefined, day: string) =>
    approvedIn.includes(id ?? '') || isDayLocked(id, day);
  const projects = useProjects().filter(({ id }) => !projectId || id === projectId);
  const openDays = days.filter(
    (day) => projects.length === 0 || projects.some(({ id }) => !isLocked(id, day)),
  );
  const mayAdd = mayEdit && openDays.length > 0;
  const firstDay = openDays.includes(today) ? today : openDays[0];

  const { ask, question } = useQuestion();
  function doubtAbout({ workedBy }: Row, date: string, added: number) {
    const day = everywhere.filter((entry) => entry.date === date && entry.workedBy === 'person');
    const far = added > 0 && date > today ? doubtAboutDay(date, today) : undefined;
    return far ?? (workedBy === 'person' ? doubtAboutLength(date, secondsOf(day), added) : undefined);
  }

  const isMine = useMe().person.id === userId;
  const timer = useTimer();
  const missing = useLastWeeksRows(userId, days[0] ?? today, mayAdd).filter(
    (row) => isIn(projectId, row) && !rows.some((shown) => keyOf(shown) === keyOf(row)),
  );

  return (
    <section className={classes.card} aria-label="Week grid">
      <table className={classes.grid}>
        <thead>
          <tr>
            <th scope="col">Task or activity</th>
            {days.map((day) => (
              <th key={day} scope="col" aria-current={day === today ? 'date' : undefined}>
                {formatDay(day, { weekday: 'short' })} <b>{formatDay(day, { day: 'numeric' })}</b>{' '}
                {!openDays.includes(day) && <LockMark why={approvedIn.length > 0 ? APPROVED : undefined} />}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const key = keyOf(row);
            const own = entries.filter((entry) => keyOf(entry) === key);
            return (
              <tr key={key}>
                <th scope="row">
                  <Group gap={8} wrap="nowrap">
                    <SubjectLabel subject={row} />
                    {row.workedBy === 'agent' && <AgentBadge />}
                    {isMine && mayEdit && row.workedBy === 'person' && (
                      <ActionIcon
                        size="sm"
                        className={classes.play}
                        aria-label={`Start a timer on ${titleOf(row)}`}
                        onClick={() => timer.start(row)}
                      >
                        <Play size={12} />
                      </ActionIcon>
                    )}
                  </Group>
                </th>
                {days.map((date) => (
                  <GridCell
                    key={date}
                    cell={{ ...row, userId, date }}
                    seconds={secondsOf(own.filter((entry) => entry.date === date))}
                    unsent={unsent.cellAt(row, date)}
                    readOnly={!mayEdit || isLocked(row.projectId, date)}
                    takesFocus={key === justAdded && date === firstDay}
                    onSave={(added, save) => {
                      keep([row]);
                      ask(doubtAbout(row, date, added), save);
                    }}
                  />
                ))}
                <td className={classes.sum}>{clock(secondsOf(own))}</td>
              </tr>
            );
          })}
        </tbody>
        {rows.length > 0 && (
          <tfoot>
            <tr>
              <th scope="row">{worked.length < entries.length ? 'Total, without agents' : 'Total'}</th>
              {days.map((day) => {
                const seconds = secondsOf(worked.filter(({ date }) => date === day));
                return <td key={day}>{seconds > 0 && clock(seconds)}</td>;
              })}
              <td className={classes.sum}>{clock(secondsOf(worked))}</td>
            </tr>
          </tfoot>
        )}
      </table>

      {rows.length === 0 && (
        <EmptyState icon={CalendarClock} title="No time in this week">
          {mayAdd &&
            'Add a row below and type the hours, or start the timer. A task that is in progress on the board drafts its own time.'}
        </EmptyState>
      )}
      {question}
      {mayAdd && (
        <div className={classes.adder}>
          <SubjectPicker
            aria-label="Add a row"
            projectName={projectId}
            placeholder="Add a task or an activity"
            size="xs"
            flex="0 1 380px"
            leftSection={<Plus size={14} />}
            leftSectionPointerEvents="none"
            onChange={(subject) => {
              const row: Row = { ...subject, workedBy: 'person' };
              keep([row]);
              setJustAdded(keyOf(row));
            }}
          />
          {missing.length > 0 && (
            <Button size="xs" variant="subtle" color="gray" onClick={() => keep(missing)}>
              Add last week's rows
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
