import type { Thing } from '@tutti/events/sentences';
import { TextLink } from '../../ui/index.ts';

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
