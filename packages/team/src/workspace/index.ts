import { defineServer, stepSweeper } from '@tutti/core';
import { publishes } from './context.ts';
import { mailInvitation, mailReset } from './mailed-links.ts';
import { sweep } from './sweep.ts';
import {
  convertApiKey,
  createApiKey,
  listAgentHandles,
  listApiKeys,
  revokeApiKey,
  setAgentHandle,
} from './tools/api-keys.ts';
import { createClient, listClients, updateClient } from './tools/clients.ts';
import { createConnectCode } from './tools/create-connect-code.ts';
import { dismissJob, listFailedJobs, retryJob } from './tools/failed-jobs.ts';
import { listImports, revertImport } from './tools/imports.ts';
import { invitePerson } from './tools/invite-person.ts';
import { linkToProject, listLinks, unlinkFromProject } from './tools/links.ts';
import { dismissParkedEvent, listParkedEvents, retryParkedEvent } from './tools/parked-events.ts';
import { addPerson, listPeople, updatePerson, updateProfile } from './tools/people.ts';
import { createProject, listProjects, lockProject, updateProject } from './tools/projects.ts';
import { revert } from './tools/revert.ts';
import {
  firstAmount,
  importTakenBack,
  linkOfWhatIsGone,
  renamedClient,
  undoClient,
  undoLink,
} from './undo.ts';

export const workspace = defineServer({
  name: 'workspace',
  description: 'The clients, projects, people and API keys that all the other servers share.',
  publishes,
  transactional: true,
  tasks: [stepSweeper, sweep],
  jobs: [mailInvitation, mailReset],
  undo: [firstAmount, importTakenBack, renamedClient, linkOfWhatIsGone, undoLink, undoClient],
  exporters: { people: listPeople },
  tools: [
    createProject,
    updateProject,
    lockProject,
    listProjects,
    createClient,
    updateClient,
    listClients,
    linkToProject,
    unlinkFromProject,
    listLinks,
    addPerson,
    updatePerson,
    updateProfile,
    invitePerson,
    listPeople,
    createApiKey,
    listApiKeys,
    revokeApiKey,
    convertApiKey,
    setAgentHandle,
    listAgentHandles,
    createConnectCode,
    listParkedEvents,
    retryParkedEvent,
    dismissParkedEvent,
    listFailedJobs,
    retryJob,
    dismissJob,
    revert,
    listImports,
    revertImport,
  ],
});
