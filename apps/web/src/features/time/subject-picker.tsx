import { Combobox, Text, TextInput, type TextInputProps, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useIsRunning, useProject, useTool } from '../../api/index.ts';
import classes from './subject.module.css';
import { type Subject, SubjectLabel, titleOf } from './subject.tsx';

const TICKET = /^([a-z][a-z\d_]*-|\S*#)\d+$/i;

interface SubjectPickerProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: Subject | undefined;
  onChange: (subject: Subject) => void;
  /** Offers only this project's tasks. */
  projectName?: string | undefined;
  /** Keeps the list open and inside the parent, for a picker that is itself in a popover. */
  inline?: boolean;
}

/**
 * Finds a task on the board, or takes what is typed as an outside ticket or an activity.
 * Enter takes the first match, and so does leaving a `required` one.
 */
export function SubjectPicker({ value, onChange, projectName, inline, ...props }: SubjectPickerProps) {
  const [typed, setTyped] = useState<string>();
  const text = typed?.trim() ?? '';
  const combobox = useCombobox(inline ? { opened: true } : {});
  const { subjects, settled } = useSubjects(text, projectName, combobox.dropdownOpened);

  /** Set when the person has moved on before the search answered. The first match is then theirs. */
  const isAhead = useRef(false);

  function choose(subject: Subject | undefined) {
    isAhead.current = false;
    if (subject) onChange(subject);
    setTyped(undefined);
    combobox.closeDropdown();
  }

  const followSearch = useEffectEvent((answered: boolean) => {
    if (!answered) combobox.resetSelectedOption();
    else if (isAhead.current) choose(subjects[0]);
    else combobox.selectFirstOption();
  });
  useEffect(() => followSearch(settled && text !== ''), [settled, text]);

  const options = (
    <Combobox.Options aria-label="Tasks and activities" mt={inline ? 6 : 0}>
      {subjects.map((subject, index) => (
        <Combobox.Option key={subject.taskId ?? ''} value={String(index)}>
          {subject.taskTitle ? (
            <SubjectLabel subject={subject} />
          ) : (
            <Text truncate>
              <Text span c="dimmed" size="xs" mr={4}>
                {subject.taskId ? 'Outside ticket' : 'Activity'}
              </Text>{' '}
              {titleOf(subject)}
            </Text>
          )}
        </Combobox.Option>
      ))}
    </Combobox.Options>
  );

  return (
    <Combobox
      store={combobox}
      position="bottom-start"
      classNames={{ option: classes.option }}
      onOptionSubmit={(index) => choose(subjects[Number(index)])}
    >
      <Combobox.Target withExpandedAttribute={!inline}>
        <TextInput
          placeholder="Find a task, or type an activity"
          maxLength={200}
          value={typed ?? (value ? titleOf(value) : '')}
          onChange={(event) => {
            setTyped(event.target.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || settled) return;
            event.preventDefault();
            isAhead.current = true;
          }}
          onBlur={() => {
            if (!props.required || !text) choose(undefined);
            else if (settled) choose(subjects[Math.max(0, combobox.getSelectedOptionIndex())]);
            else isAhead.current = true;
          }}
          {...props}
        />
      </Combobox.Target>
      {inline ? options : <Combobox.Dropdown>{options}</Combobox.Dropdown>}
    </Combobox>
  );
}

function useSubjects(text: string, projectName: string | undefined, enabled: boolean) {
  const projectId = useProject()?.id;
  const hasBoard = useIsRunning('scrum-board');
  const [query] = useDebouncedValue(text, 80);
  const found = useTool(
    'scrum-board',
    'search-tasks',
    { query, projectName, limit: 7 },
    { enabled: enabled && hasBoard, keepPrevious: true },
  );

  const subjects = (found.data?.tasks ?? []).map(
    (task): Subject => ({
      projectId: task.projectId,
      taskId: task.id,
      taskTitle: task.title,
      activity: null,
    }),
  );
  const offBoard = { projectId, taskId: null, taskTitle: null, activity: null };
  if (!TICKET.test(text)) subjects.push({ ...offBoard, activity: text || 'Meeting' });
  else if (!subjects.some(({ taskId }) => taskId === text.toUpperCase()))
    subjects.push({ ...offBoard, taskId: text });
  return { subjects, settled: query === text && !found.isPlaceholderData && !found.isLoading };
}
