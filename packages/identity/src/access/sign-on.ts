import type { Person } from '@tutti/events';
import type { Database } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { findPerson, toPerson } from '../directory/person-rows.ts';
import { directoryTables } from '../directory/tables.ts';
import { accessTables } from './tables.ts';

/** Whom a single sign-on provider has vouched for. */
export interface SignedOn {
  issuer: string;
  subject: string;
  /** Only an address that the provider has verified. */
  email: string | undefined;
}

/** Matches once by e-mail, and from then on by subject, so that an address which passes to someone else lets no one in. */
export async function personBehind(
  db: Database,
  { issuer, subject, email }: SignedOn,
): Promise<Person | undefined> {
  const subjects = accessTables(db)
    .selectFrom('sign_on_subjects')
    .select('userId')
    .where('issuer', '=', issuer);
  const known = await subjects.where('subject', '=', subject).executeTakeFirst();
  const person = await (known ? findPerson(db, known.userId) : personAt(db, email));
  if (person?.archived) throw new ToolError('forbidden', `${person.name} is archived here. Ask an admin.`);
  if (known || !person) return person;

  if (await subjects.where('userId', '=', person.id).executeTakeFirst()) {
    throw new ToolError(
      'forbidden',
      `${email} has signed in here with another account. If that was replaced, ask an admin to invite you again.`,
    );
  }
  await accessTables(db)
    .insertInto('sign_on_subjects')
    .values({ issuer, subject, userId: person.id })
    .execute();
  return person;
}

/** Letter case is set aside for ASCII alone, since other letters can pass for those. */
async function personAt(db: Database, email: string | undefined): Promise<Person | undefined> {
  const folded = (address: string) => address.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const rows = await directoryTables(db).selectFrom('people').selectAll().execute();
  const row = rows.find((each) => email && each.email && folded(each.email) === folded(email));
  return row && toPerson(row);
}
