import { Fragment } from 'react';
import { capitalised } from '../../ui/index.ts';
import { formatFigure, labelOf, type Report } from './definition.ts';
import classes from './grouped-table.module.css';

export function ReportTable({ report: { groupBy, thenBy, columns, groups, totals } }: { report: Report }) {
  const row = (
    key: string,
    name: string,
    figures: Report['totals'][number],
    className: string | undefined,
  ) => (
    <tr key={key} className={className}>
      <th scope="row">{name}</th>
      {columns.map(({ measure, isAmount }) => (
        <td key={measure}>{formatFigure(figures[measure], isAmount, figures.currency)}</td>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which must work by keyboard
    <div className={classes.scroller} tabIndex={0}>
      <table className={classes.table}>
        <thead>
          <tr>
            <th scope="col">{capitalised(thenBy ? `${groupBy} and ${thenBy}` : groupBy)}</th>
            {columns.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <Fragment key={`${group.currency} ${group.key}`}>
              {row('group', labelOf(groupBy, group.name), group, thenBy && classes.group)}
              {group.rows.map((each) => row(each.key, labelOf(thenBy, each.name), each, classes.member))}
            </Fragment>
          ))}
        </tbody>
        <tfoot>
          {totals.map((total) =>
            row(
              total.currency ?? '',
              totals.length > 1 ? `Total in ${total.currency}` : 'Total',
              total,
              classes.group,
            ),
          )}
        </tfoot>
      </table>
    </div>
  );
}
