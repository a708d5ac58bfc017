import { Text } from '@mantine/core';
import type { ServerDescription } from '@tutti/core';
import type { Span } from '@tutti/events';
import { usePersonName } from '../../api/index.ts';
import { formatNumber, PanelSection, Section } from '../../ui/index.ts';
import { RunControl } from '../agents/controls.tsx';
import { RunList, RunRow } from '../agents/run-row.tsx';
import { StateMark } from '../agents/state.tsx';
import type { AgentFacts } from './agent-facts.ts';
import type { GraphState } from './graph-parts.tsx';
import classes from './network.module.css';
import { RecentSpans } from './recent.tsx';
import { actorId } from './traffic.ts';
import { colorOf } from './wording.ts';

export function AgentDetails({ agent, played }: { agent: AgentFacts; played: readonly Span[] | undefined }) {
  const { id, userId, runs, costToday } = agent;
  const nameOf = usePersonName();
  return (
    <>
      <Text c="dimmed">
        {nameOf(userId)}'s agent.{costToday && ` Today, at list price: ${costToday}.`}
      </Text>
      {runs.length > 0 && (
        <PanelSection title="At work">
          <div style={{ marginInline: -16 }}>
            <RunList>
              {runs.map((run) => (
                <RunRow key={run.id} run={run}>
                  <RunControl run={run} />
                </RunRow>
              ))}
            </RunList>
          </div>
        </PanelSection>
      )}
      <RecentSpans
        title="Recent calls"
        where={{}}
        played={played}
        fits={(span) => span.origin === null && actorId(span.actor) === id}
      />
    </>
  );
}

export function AgentMatrix({
  agents,
  servers,
  onOpen,
}: GraphState & { servers: readonly ServerDescription[] }) {
  const called = servers.filter(({ name }) => agents.some(({ calls }) => calls[name]));
  return (
    <Section flush title="Agents" description="How often each agent has called each server lately.">
      <div className={classes.grid}>
        <table>
          <thead>
            <tr>
              <td className={classes.corner}>{'Agent ↓  Server →'}</td>
              {called.map(({ name }) => (
                <th key={name} scope="col">
                  <button type="button" className={classes.heading} onClick={() => onOpen(name)}>
                    {name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {agents.map(({ id, name, state, costToday, calls }) => (
              <tr key={id}>
                <th scope="row">
                  <div className={classes.agent}>
                    <button type="button" className={classes.heading} onClick={() => onOpen(id)}>
                      {name}
                    </button>
                    <small>
                      {state && <StateMark state={state} />} {costToday && `· ${costToday} today`}
                    </small>
                  </div>
                </th>
                {called.map((server) => {
                  const count = calls[server.name];
                  return (
                    <td key={server.name}>
                      {count && (
                        <button
                          type="button"
                          className={classes.cell}
                          style={{ color: colorOf(server) }}
                          aria-label={`Calls from ${name} to ${server.name}: ${count}`}
                          onClick={() => onOpen(id)}
                        >
                          <b>{formatNumber(count)}</b>
                        </button>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
