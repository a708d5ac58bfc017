import { ActionIcon } from '@mantine/core';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockMark } from '../../ui/index.ts';
import classes from './ledger-table.module.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Left out at phone width. */
  minor?: boolean;
}

interface LedgerTableProps<Row> {
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  /** The first names the row and takes the spare width. The rest are figures. */
  columns: Column<Row>[];
  actions?: {
    nameOf: (row: Row) => string;
    isLocked: (row: Row) => boolean;
    onEdit: (row: Row) => void;
    onDelete: (row: Row) => void;
  };
}

export function LedgerTable<Row>({ rows, keyOf, columns, actions }: LedgerTableProps<Row>) {
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          {columns.map(({ title, minor }) => (
            <th key={title} scope="col" data-minor={minor}>
              {title}
            </th>
          ))}
          {actions && <td aria-label="Actions" />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ title, cell, minor }) => (
              <td key={title} data-minor={minor}>
                {cell(row) ?? '–'}
              </td>
            ))}
            {actions?.isLocked(row) && (
              <td>
                <LockMark />
              </td>
            )}
            {actions && !actions.isLocked(row) && (
              <td className={classes.actions}>
                <ActionIcon aria-label={`Edit ${actions.nameOf(row)}`} onClick={() => actions.onEdit(row)}>
                  <Pencil size={14} />
                </ActionIcon>
                <ActionIcon
                  aria-label={`Delete ${actions.nameOf(row)}`}
                  onClick={() => actions.onDelete(row)}
                >
                  <Trash2 size={14} />
                </ActionIcon>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Muted({ children }: { children: ReactNode }) {
  return <span className={classes.muted}>{children}</span>;
}
