import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker';
import { withDoubles } from '@tutti/events/numbers';
import type { Arguments } from './fields.ts';

/** It interprets a schema. The usual validator compiles one, which the content security policy forbids. */
const validator = new CfWorkerJsonSchemaValidator();

/** How a value departs from a schema. A schema that cannot be read forbids nothing. */
export function departureFrom(schema: Arguments, value: unknown): string | undefined {
  try {
    const { errorMessage } = validator.getValidator(structuredClone(schema))(withDoubles(value));
    // It names each fault's parents first, which says nothing more.
    return (
      errorMessage
        ?.split(/(?:^|; )#\/?/)
        .filter((fault) => !/ (does|did) not match schema\.$/.test(fault))
        .map((fault) => fault.replace(/^: /, ''))
        .join(' ')
        .trim() || errorMessage
    );
  } catch {
    return undefined;
  }
}
