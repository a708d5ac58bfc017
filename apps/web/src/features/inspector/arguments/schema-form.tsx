import { ActionIcon, Button, TextInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import { use } from 'react';
import classes from '../inspector.module.css';
import { CompletedControl, CompletionContext } from './completion.tsx';
import { ChoiceControl, type ControlProps, JsonControl, NumberControl, TextControl } from './controls.tsx';
import { Arguments, type Field, fieldOf, type Property } from './fields.ts';

interface ValueProps extends ControlProps {
  /** The paths to mask. */
  secrets: readonly string[];
}

/** The control for a field, or the rows of controls for an object or a list. */
export function SchemaForm(props: ValueProps) {
  const { path, field, value, secrets } = props;
  const completing = use(CompletionContext);
  if (value === null && field.nullable) return <TextInput aria-label={path} disabled value="null" />;
  switch (field.kind) {
    case 'text':
      if (completing && !secrets.includes(path)) return <CompletedControl {...props} {...completing} />;
      return <TextControl {...props} secret={secrets.includes(path)} />;
    case 'number':
      return <NumberControl {...props} />;
    case 'choice':
      return <ChoiceControl {...props} options={field.options} />;
    case 'object':
      return <ObjectRows {...props} properties={field.properties()} />;
    case 'list':
      return <ListRows {...props} item={field.item()} />;
    case 'json':
      return <JsonControl {...props} />;
  }
}

function ObjectRows({ properties, ...props }: ValueProps & { properties: Property[] }) {
  const { path, value, secrets, onChange } = props;
  if (value === undefined)
    return <AddButton label={`Fill in ${path}`} text="Fill in" onClick={() => onChange({})} />;
  const object = Arguments.safeParse(value).data;
  if (!object) return <JsonControl {...props} />;

  // Keys from JSON mode that the schema does not know are still sent, so they have to show.
  const unknown = Object.keys(object).filter((key) => !properties.some(({ name }) => name === key));
  const rows = [...properties, ...unknown.map((name) => ({ name, required: false, field: fieldOf({}) }))];
  return (
    <div className={classes.properties} data-nested={path ? '' : undefined}>
      {rows.map(({ name, required, field }) => (
        <PropertyRow
          key={name}
          name={name}
          required={required}
          path={path ? `${path}.${name}` : name}
          field={field}
          secrets={secrets}
          value={Object.hasOwn(object, name) ? object[name] : undefined}
          onChange={(next) => onChange({ ...object, [name]: next })}
        />
      ))}
    </div>
  );
}

function PropertyRow({ name, required, ...props }: ValueProps & Property) {
  const { path, field, value, onChange } = props;
  const { title = name } = field.keywords;
  const isRemovable = !required && field.kind === 'object' && value !== undefined;
  return (
    <div className={classes.property}>
      <div className={classes.label}>
        <b>{name}</b>
        <span>
          {[spelling(title) !== spelling(name) && title, typeOf(field)].filter(Boolean).join(' · ')}
        </span>
        {required && <span className={classes.required}>required</span>}
        {field.nullable && (
          <button
            type="button"
            className={classes.null}
            aria-label={`Send null for ${path}`}
            aria-pressed={value === null}
            onClick={() => onChange(value === null ? undefined : null)}
          >
            null
          </button>
        )}
        {isRemovable && <RemoveButton path={path} onClick={() => onChange(undefined)} />}
      </div>
      {field.keywords.description && <p className={classes.help}>{field.keywords.description}</p>}
      <SchemaForm {...props} />
    </div>
  );
}

function ListRows({ item, ...props }: ValueProps & { item: Field }) {
  const { path, value = [], secrets, onChange } = props;
  if (!Array.isArray(value)) return <JsonControl {...props} />;
  const items: unknown[] = value;
  const change = (next: unknown[]) => onChange(next.length > 0 ? next : undefined);
  return (
    <div className={classes.items}>
      {items.map((entry, index) => (
        <div key={index} className={classes.item}>
          <SchemaForm
            path={`${path}.${index}`}
            field={item}
            secrets={secrets}
            value={entry}
            onChange={(next) => change(items.with(index, next))}
          />
          <RemoveButton path={`${path}.${index}`} onClick={() => change(items.toSpliced(index, 1))} />
        </div>
      ))}
      <AddButton label={`Add to ${path}`} text="Add" onClick={() => change([...items, undefined])} />
    </div>
  );
}

function AddButton({ label, text, onClick }: { label: string; text: string; onClick: () => void }) {
  return (
    <Button
      size="compact-xs"
      variant="default"
      w="fit-content"
      leftSection={<Plus size={12} />}
      aria-label={label}
      onClick={onClick}
    >
      {text}
    </Button>
  );
}

function RemoveButton({ path, onClick }: { path: string; onClick: () => void }) {
  return (
    <ActionIcon aria-label={`Remove ${path}`} onClick={onClick}>
      <X size={14} />
    </ActionIcon>
  );
}

/** Many schemas have a title that only repeats the name. */
const spelling = (text: string) => text.toLowerCase().replaceAll(/[\s_-]/g, '');

function typeOf({ keywords: { type = [], format, minimum, maximum } }: Field): string {
  const types = format ?? [...new Set([type].flat())].filter((name) => name !== 'null').join(' or ');
  const bounds = [minimum !== undefined && `from ${minimum}`, maximum !== undefined && `up to ${maximum}`];
  return [types, ...bounds].filter(Boolean).join(' ');
}
