export { Access } from './access/access.ts';
export { Accounts, BY_SIGN_ON, SESSION_LIFE_MS } from './access/accounts.ts';
export { type KeyRow, rightsOf } from './access/callers.ts';
export { holderOfCode, isConnectCode, newCode, spendCode } from './access/connect-codes.ts';
export { addKeyHandles, LONGEST_HANDLE } from './access/handles.ts';
export { mayManageKey, newKey } from './access/keys.ts';
export { NewPassword, Password } from './access/passwords.ts';
export { Sealed, SecretBox } from './access/secret-box.ts';
export type { SignedOn } from './access/sign-on.ts';
export {
  type AccessTables,
  accessTables,
  addKeyKinds,
  addKeyPrefixes,
  createAccessTables,
  createConnectCodes,
  createMailedLinks,
  createSignOnSubjects,
  revokeKeysOfTheArchived,
} from './access/tables.ts';
export { digestOf, newToken } from './access/tokens.ts';
export { withoutDeletedWords } from './deleted-words.ts';
export { ANONYMOUS, OWNER, SYSTEM } from './directory/acting.ts';
export { ClientEditor } from './directory/client-editor.ts';
export { Clients } from './directory/clients.ts';
export { addClientsPeople, createClients } from './directory/create-clients.ts';
export { createLinks, LinkEditor, Links, withLinks } from './directory/links.ts';
export { People } from './directory/people.ts';
export { PeopleEditor } from './directory/people-editor.ts';
export { findPerson } from './directory/person-rows.ts';
export { ProjectEditor } from './directory/project-editor.ts';
export { Projects, readProjects } from './directory/projects.ts';
export { type Changes, withChanges } from './directory/records.ts';
export { createDirectory } from './directory/tables.ts';
export {
  type Caller,
  CLOSED_TO_CLIENTS,
  checkMayCall,
  hasRole,
  identityOf,
  isFullAdmin,
  linkedNames,
  mayCall,
  mayUse,
  owns,
  type Requirement,
  type Shared,
  seesProject,
  seesServer,
} from './rights.ts';
export {
  mayChangeClientsView,
  readVisibleEvents,
  readVisibleSpans,
  readVisibleTraceIds,
  visibleEvents,
  visibleSpans,
} from './visibility.ts';
