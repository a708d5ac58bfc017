import type { ToolOutput } from '../../api/index.ts';

export type AnyStatus = ToolOutput<'project-economics', 'get-budget-status'>;
/** As an admin gets it. */
export type Status = AnyStatus & Required<Omit<AnyStatus, 'degraded'>>;
export type Forecast = ToolOutput<'project-economics', 'forecast-budget'>;
export type Rate = ToolOutput<'project-economics', 'list-rates'>['rates'][number];
export type Cost = ToolOutput<'project-economics', 'log-cost'>;
export type Alert = ToolOutput<'project-economics', 'list-budget-alerts'>['alerts'][number];

export const hasAmounts = (status: AnyStatus): status is Status => status.totalSpent !== undefined;
