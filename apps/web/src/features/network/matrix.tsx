import type { ServerDescription } from '@tutti/core';
import { Grid3x3 } from 'lucide-react';
import { EmptyState, formatCount, formatNumber, Section } from '../../ui/index.ts';
import { AgentMatrix } from './agent-parts.tsx';
import { type Edge, edgeId } from './edges.ts';
import type { GraphState } from './graph-parts.tsx';
import classes from './network.module.css';
import { countOn } from './traffic.ts';
import { colorOf, nameEdge } from './wording.ts';

interface MatrixProps extends GraphState {
  servers: readonly ServerDescription[];
  edges: readonly Edge[];
}

export function Matrix(state: MatrixProps) {
  const has = (kind: Edge['kind']) => state.edges.some((edge) => edge.kind === kind);
  return (
    <div className={classes.matrices}>
      {state.agents.length > 0 && <AgentMatrix {...state} />}
      <Section
        flush
        title="Events"
        description="How many of each publisher's events each subscriber has reacted to. A dashed cell has never been used."
      >
        {!has('reaction') ? (
          <EmptyState compact icon={Grid3x3} title="No server subscribes to another" />
        ) : (
          <Grid {...state} kind="reaction" corner="Publisher ↓  Subscriber →" />
        )}
      </Section>
      {has('call') && (
        <Section flush title="Calls" description="How often each server has asked another for data.">
          <Grid {...state} kind="call" corner="Caller ↓  Asked →" />
        </Section>
      )}
      {has('view') && (
        <Section flush title="Views" description="What each server reads of another's data, with no call.">
          <Grid {...state} kind="view" corner="Reader ↓  Publisher →" />
        </Section>
      )}
    </div>
  );
}

interface GridProps extends MatrixProps {
  kind: Edge['kind'];
  corner: string;
}

function Grid({ kind, corner, servers, edges, network, replayed, open, onOpen }: GridProps) {
  const serversAt = (end: 'from' | 'to') =>
    servers.filter(({ name }) => edges.some((edge) => edge.kind === kind && edge[end] === name));
  const [rows, columns] = [serversAt('from'), serversAt('to')];

  function cell(row: ServerDescription, column: ServerDescription) {
    const edge = edges.find(({ id }) => id === edgeId(kind, row.name, column.name));
    if (!edge) return null;
    const count = countOn(network, edge);
    return (
      <button
        type="button"
        className={classes.cell}
        style={{ color: colorOf(row) }}
        aria-label={nameEdge(edge, count)}
        aria-pressed={open === edge.id}
        data-unused={(count === 0 && !replayed && kind !== 'view') || undefined}
        onClick={() => onOpen(edge.id)}
      >
        <b>{kind === 'view' ? 'Reads' : formatNumber(count)}</b>
        <small>
          {edge.names.length === 1
            ? edge.names
            : formatCount(edge.names.length, kind === 'call' ? 'tool' : 'kind')}
        </small>
      </button>
    );
  }

  const heading = ({ name }: ServerDescription) => (
    <button type="button" className={classes.heading} onClick={() => onOpen(name)}>
      {name}
    </button>
  );

  return (
    <div className={classes.grid}>
      <table>
        <thead>
          <tr>
            <td className={classes.corner}>{corner}</td>
            {columns.map((column) => (
              <th key={column.name} scope="col">
                {heading(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row">{heading(row)}</th>
              {columns.map((column) => (
                <td key={column.name}>{cell(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
