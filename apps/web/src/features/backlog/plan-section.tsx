import { ActionIcon } from '@mantine/core';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useProject, useToolMutation } from '../../api/index.ts';
import { formatCount } from '../../ui/index.ts';
import { PileList } from '../board/drag/pile-list.tsx';
import { SprintActions } from '../board/sprints/sprint-actions.tsx';
import { SprintDates, SprintProgress } from '../board/sprints/sprint-facts.tsx';
import { QuickAdd } from '../board/work/quick-add.tsx';
import type { StoryCard, TaskCard } from '../board/work/types.ts';
import { SprintCapacity } from '../time/capacity/sprint-capacity.tsx';
import classes from './backlog.module.css';
import { StoryRow, TaskRow } from './rows.tsx';
import type { Section } from './sections.ts';

interface PlanSectionProps {
  section: Section;
  open: boolean;
  onToggle: () => void;
}

export function PlanSection({ section, open, onToggle }: PlanSectionProps) {
  const { key, name, sprint, totals, stories, tasks } = section;
  const projectName = useProject()?.id;
  const create = useToolMutation('scrum-board', 'create-story');
  const isEmpty = totals.stories + totals.tasks === 0;
  const isActive = sprint?.status === 'active';

  return (
    <section className={classes.section} aria-label={name} data-zone={key}>
      <div className={classes.heading}>
        <ActionIcon size={24} aria-label={`Work in ${name}`} aria-expanded={open} onClick={onToggle}>
          {open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
        </ActionIcon>
        <h2>{name}</h2>
        <div className={classes.facts}>
          {sprint && <SprintDates sprint={sprint} />}
          <span>
            {formatCount(totals.stories, 'story', 'stories')} · {formatCount(totals.tasks, 'task')}
            {!isActive && ` · ${formatCount(totals.points, 'point')}`}
          </span>
          {sprint && <SprintCapacity sprint={sprint} />}
          {isActive && <SprintProgress completed={totals.completedPoints} total={totals.points} />}
        </div>
        <div className={classes.actions}>{sprint && <SprintActions sprint={sprint} />}</div>
      </div>
      {open && (
        <>
          <PileList<StoryCard> pile={stories} renderCard={(story) => <StoryRow story={story} />} />
          <QuickAdd
            name={`story in ${sprint?.id ?? projectName}`}
            label={`Add a story to ${name}`}
            placeholder={
              sprint && isEmpty ? 'Drag work here from the backlog, or add a story' : 'Add a story'
            }
            onAdd={(title) => create.mutateAsync({ title, sprintId: stories.sprintId, projectName })}
          />
          {tasks.cards.length > 0 && <h3 className={classes.subheading}>Other tasks</h3>}
          <PileList<TaskCard> pile={tasks} renderCard={(task) => <TaskRow task={task} />} />
        </>
      )}
    </section>
  );
}
