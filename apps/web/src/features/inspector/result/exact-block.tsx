import { exactJson } from '@tutti/events/numbers';
import { CodeBlock } from '../../../ui/index.ts';

/** JSON with its long numbers as they came. */
export function ExactBlock({ value, label }: { value: unknown; label: string }) {
  return <CodeBlock json code={exactJson(value, 2)} label={label} />;
}
