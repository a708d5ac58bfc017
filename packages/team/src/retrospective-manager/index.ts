import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { migrations } from './migrations.ts';
import { retroPrompt } from './prompts.ts';
import { discussFailedBuild, followSprint, followTask, openSprintRetro } from './reactions.ts';
import { addActionItem, deleteActionItem, generateActionItems, restoreActionItem } from './tools/actions.ts';
import {
  addRetroItem,
  deleteRetroItem,
  groupRetroItem,
  restoreRetroItem,
  updateRetroItem,
} from './tools/cards.ts';
import { detectPatterns, suggestItems } from './tools/insights.ts';
import { closeRetro, createRetro, updateRetro } from './tools/retros.ts';
import { getRetro, listRetros } from './tools/views.ts';
import { voteRetroItem } from './tools/vote-retro-item.ts';
import { retroOnSprint } from './undo.ts';

export const retrospectiveManager = defineServer({
  name: 'retrospective-manager',
  description: 'Retrospectives: cards, votes and actions, with suggestions from what happened in the sprint.',
  group: 'team',
  publishes,
  migrations,
  transactional: true,
  objections: [retroOnSprint],
  reactions: [openSprintRetro, discussFailedBuild, followSprint, followTask],
  prompts: [retroPrompt],
  tools: [
    createRetro,
    updateRetro,
    closeRetro,
    listRetros,
    getRetro,
    addRetroItem,
    updateRetroItem,
    groupRetroItem,
    deleteRetroItem,
    restoreRetroItem,
    voteRetroItem,
    addActionItem,
    deleteActionItem,
    restoreActionItem,
    generateActionItems,
    suggestItems,
    detectPatterns,
  ],
});
