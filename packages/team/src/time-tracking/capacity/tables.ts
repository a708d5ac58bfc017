import { type Migration, required } from '@tutti/core';

export type CapacityTables = {
  /** `history` is a JSON list of working weeks, oldest first. */
  time_capacity: { userId: string; history: string; version: number };
  time_days_off: { userId: string; date: string };
  /** The day on which each person was added, where that is known. */
  time_arrivals: { userId: string; date: string };
};

export const createCapacity: Migration = async ({ schema }) => {
  await schema
    .createTable('time_capacity')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('history', 'text', required)
    .addColumn('version', 'integer', required)
    .execute();
  await schema
    .createTable('time_days_off')
    .addColumn('date', 'text', required)
    .addColumn('userId', 'text', required)
    .addPrimaryKeyConstraint('time_days_off_key', ['date', 'userId'])
    .execute();
  await schema
    .createTable('time_arrivals')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('date', 'text', required)
    .execute();
};
