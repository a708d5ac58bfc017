import { z } from 'zod';

export const Role = z.enum(['client', 'viewer', 'member', 'admin']);
export type Role = z.infer<typeof Role>;

/** No tool or event can ask for less than these, so that none reaches a client by its role alone. */
export const TeamRole = Role.exclude(['client']);
export type TeamRole = z.infer<typeof TeamRole>;

/** Words in an event's `before` and `after` that no one may read for as long as their thing is deleted. */
export interface Erasure {
  /** The payload's field that names the thing. */
  readonly id: string;
  readonly words: string;
  readonly deletedBy: string;
  readonly restoredBy: string;
}

export interface EventDefinition<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly description: string;
  readonly payload: z.ZodObject<Shape>;
  /** Payload fields that only admins see. Everyone else gets the event without them. */
  readonly adminFields: readonly string[];
  /** Percentages that everyone else gets as whole numbers, since their decimals would give an amount away. */
  readonly wholeFields: readonly string[];
  /** The least role that hears of it. */
  readonly role: TeamRole;
  /** Whether the person in its `userId` sees those fields too, and without a project is alone with admins in seeing it. */
  readonly personal: boolean;
  readonly erasure?: Erasure | undefined;
}

interface Audience<Field> {
  adminFields?: readonly Field[];
  wholeFields?: readonly Field[];
  role?: TeamRole;
  personal?: boolean;
  erasure?: Erasure;
}

/** A payload's `projectId`, where it has one, decides who may see the event. */
export function defineEvent<Shape extends z.ZodRawShape>(
  description: string,
  fields: Shape,
  {
    adminFields = [],
    wholeFields = [],
    role = 'viewer',
    personal = false,
    erasure,
  }: Audience<keyof Shape & string> = {},
): EventDefinition<Shape> {
  return { description, payload: z.object(fields), adminFields, wholeFields, role, personal, erasure };
}

/** For what tools that no viewer may use have to tell. */
export function defineMembersEvent<Shape extends z.ZodRawShape>(description: string, fields: Shape) {
  return defineEvent(description, fields, { role: 'member' });
}

/**
 * The fields of an event that tells of a change to one thing. `before` is null when the thing was
 * made or restored, and `after` when it was deleted. A subscriber that keeps the `version` it last
 * saw can tell a late retry from news.
 */
export function change<State extends z.ZodType>(state: State) {
  return { version: z.int(), before: state.nullable(), after: state.nullable() };
}
