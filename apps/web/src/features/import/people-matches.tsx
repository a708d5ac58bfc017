import { NativeSelect, SimpleGrid } from '@mantine/core';
import { usePeople } from '../../api/index.ts';
import { Section } from '../../ui/index.ts';
import classes from './import.module.css';
import type { Choices, Line } from './upload.ts';

const MOST_SHOWN = 120;

interface PeopleMatchesProps {
  people: Line<'report'>['people'];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** The other name in the file under which a newcomer is added, if any. */
const namesake = (name: string, as: string) => (as === name ? '' : as);

/** The names in a file that are not simply someone's here, each with whom it is taken for. */
export function PeopleMatches({ people, choices, onChange }: PeopleMatchesProps) {
  const here = usePeople().map(({ id, name }) => ({ value: id, label: name }));
  const doubtful = people.filter(
    ({ name, as, isNew }) => isNew || as !== name || name in (choices.people ?? {}),
  );
  if (doubtful.length === 0) return null;
  const newcomers = people.filter(({ name, as, isNew }) => isNew && as === name).map(({ name }) => name);
  return (
    <Section title="Who is who" description="What you choose here holds for later files too.">
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
        {doubtful.slice(0, MOST_SHOWN).map(({ name, userId, as, isNew }) => (
          <NativeSelect
            key={name}
            label={name}
            classNames={{ label: classes.clipped }}
            data={[
              { value: '', label: 'Someone new' },
              { group: 'Here', items: here },
              { group: 'In this file', items: newcomers.filter((other) => other !== name) },
            ]}
            value={isNew ? namesake(name, as) : userId}
            onChange={({ currentTarget }) =>
              onChange({ ...choices, people: { ...choices.people, [name]: currentTarget.value } })
            }
          />
        ))}
      </SimpleGrid>
    </Section>
  );
}
