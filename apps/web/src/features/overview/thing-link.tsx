import { TextLink } from '../../ui/index.ts';
import type { Thing } from './sentences/grammar.ts';

export function ThingLink({ thing, projectId }: { thing: Thing; projectId: string | undefined }) {
  const { name, to, search, runId } = thing;
  return runId ? (
    <TextLink to="/agents/runs/$runId" params={{ runId }}>
      {name}
    </TextLink>
  ) : (
    <TextLink to={to} search={{ ...(projectId && { project: projectId }), ...search }}>
      {name}
    </TextLink>
  );
}
