import { Link } from '@tanstack/react-router';
import { readTool, usePagedTool, useToolMutation } from '../../api/index.ts';
import { formatDay, Loaded, PanelSection } from '../../ui/index.ts';
import { DueDate } from '../board/panels/due-date.tsx';
import panel from '../board/panels/panel.module.css';
import { DeleteButton, Property, TitleAndDescription } from '../board/panels/parts.tsx';
import { useItsProject } from '../board/panels/use-its-project.ts';
import { StatusIcon } from '../board/work/marks.tsx';
import { QuickAdd } from '../board/work/quick-add.tsx';
import { useEveryPage } from '../board/work/reads.ts';
import type { EpicDetails, StoryCard, TaskCard } from '../board/work/types.ts';
import { useOpenPanel } from '../board/work/view.ts';
import { deletedWithUndo } from '../board/work/writes.ts';
import classes from './epics.module.css';
import { countsOf, EpicProgress } from './progress.tsx';

export default function EpicPanel({ epicId }: { epicId: string }) {
  const query = usePagedTool('scrum-board', 'get-epic', { epicId, limit: 1_000 });
  useEveryPage(query);
  useItsProject(query.data?.pages[0]?.projectId);
  return (
    <Loaded query={query} compact>
      {({ pages }) =>
        pages[0] && (
          <Epic
            epic={{
              ...pages[0],
              stories: pages.flatMap(({ stories }) => stories),
              tasks: pages.flatMap(({ tasks }) => tasks),
            }}
          />
        )
      }
    </Loaded>
  );
}

function Epic({ epic }: { epic: EpicDetails }) {
  const epicId = epic.id;
  const { mutate } = useToolMutation('scrum-board', 'update-epic');
  const { mutateAsync } = useToolMutation('scrum-board', 'update-epic', { inlineError: true });
  const addStory = useToolMutation('scrum-board', 'create-story');
  const remove = useToolMutation('scrum-board', 'delete-epic', {
    toast: (deleted) => deletedWithUndo(deleted),
  });
  return (
    <>
      <TitleAndDescription
        item={epic}
        read={() => readTool('scrum-board', 'get-epic', { epicId, limit: 1 })}
        onSave={(changes) => mutateAsync({ epicId, ...changes })}
      />
      <div className={panel.properties}>
        <Property name="Due" text={epic.dueDate && formatDay(epic.dueDate)}>
          <DueDate value={epic.dueDate} onChange={(dueDate) => mutate({ epicId, dueDate })} />
        </Property>
      </div>
      <PanelSection title="Progress">
        <div className={classes.summary}>
          <EpicProgress {...epic} />
          <span>{countsOf(epic)}</span>
          <Link to="/list" search={{ inEpic: epicId, finished: true }}>
            List its tasks
          </Link>
        </div>
      </PanelSection>
      <PanelSection title="Stories">
        <Work kind="story" cards={epic.stories} />
        <QuickAdd
          name={`story in ${epicId}`}
          label="Add a story"
          placeholder="Add a story"
          onAdd={(title) => addStory.mutateAsync({ title, epicId })}
        />
      </PanelSection>
      {epic.tasks.length > 0 && (
        <PanelSection title="Other tasks">
          <Work kind="task" cards={epic.tasks} />
        </PanelSection>
      )}
      <DeleteButton onDelete={() => remove.mutate({ epicId })}>Delete epic, and keep its work</DeleteButton>
    </>
  );
}

function Work({ kind, cards }: { kind: 'story' | 'task'; cards: (StoryCard | TaskCard)[] }) {
  const openPanel = useOpenPanel();
  return cards.map(({ id, key, title, status }) => (
    <button key={id} type="button" className={panel.reference} onClick={() => openPanel({ [kind]: id })}>
      <StatusIcon status={status} />
      <span className={panel.muted}>{key ?? id}</span>
      <span className={panel.cut}>{title}</span>
    </button>
  ));
}
