import { Button, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ModelPrice } from '@tutti/events';
import { Cpu, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { callTool, useTool, useToolMutation } from '../../../api/index.ts';
import {
  FormDialog,
  formatCount,
  formatDollars,
  Loaded,
  NumberField,
  readNumber,
  Section,
  toast,
  toastError,
  useForm,
} from '../../../ui/index.ts';
import { writeDollars } from '../../agents/cost.tsx';
import { DirectoryRow, RowAction } from '../directory-row.tsx';
import classes from '../settings.module.css';

const KINDS = [
  ['input', 'Input'],
  ['output', 'Output'],
  ['cachedInput', 'Cached input'],
  ['cacheWrite', 'Cache writes'],
] as const;

export function ModelPrices() {
  const query = useTool('agent-runs', 'list-model-prices', {});
  /** Empty for a model that is yet to be named. */
  const [editing, setEditing] = useState<string>();
  const remove = useMutation({
    async mutationFn({ model, price }: { model: string; price: ModelPrice }) {
      await callTool('agent-runs', 'set-model-price', { model, price: null });
      toast({
        message: `Removed the price of ${model}`,
        undo: () => callTool('agent-runs', 'set-model-price', { model, price }),
      });
    },
    onError: toastError,
  });
  const add = (
    <Button size="xs" variant="default" onClick={() => setEditing('')}>
      Add a price
    </Button>
  );
  return (
    <Section
      flush
      title="Model prices"
      description="A client's own figure comes first, then a price here, then the list price."
      actions={add}
    >
      <Loaded query={query} compact>
        {({ prices, unpriced }) => (
          <ul className={classes.rows}>
            {unpriced.map(({ model, requests }) => (
              <DirectoryRow
                key={`unpriced ${model}`}
                icon={
                  <span className={classes.tile}>
                    <TriangleAlert size={15} color="var(--warning)" />
                  </span>
                }
                name={model}
                facts={[
                  `${formatCount(requests, 'request is', 'requests are')} unpriced, and in no budget or limit`,
                ]}
              >
                <Button
                  size="compact-sm"
                  variant="default"
                  aria-label={`Price ${model}`}
                  onClick={() => setEditing(model)}
                >
                  Price it
                </Button>
              </DirectoryRow>
            ))}
            {prices.map(({ model, price }) => (
              <DirectoryRow
                key={model}
                icon={
                  <span className={classes.tile}>
                    <Cpu size={15} />
                  </span>
                }
                name={model}
                facts={[
                  ...KINDS.map(([kind, name]) => `${name} ${formatDollars(price[kind], { exact: true })}`),
                  'For a million tokens',
                ]}
              >
                <RowAction
                  verb="Edit"
                  name={`the price of ${model}`}
                  icon={Pencil}
                  onClick={() => setEditing(model)}
                />
                <RowAction
                  verb="Remove"
                  name={`the price of ${model}`}
                  icon={Trash2}
                  onClick={() => remove.mutate({ model, price })}
                />
              </DirectoryRow>
            ))}
          </ul>
        )}
      </Loaded>
      {editing !== undefined && (
        <PriceDialog
          model={editing}
          price={query.data?.prices.find(({ model }) => model === editing)?.price}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}

function PriceDialog({
  model,
  price,
  onClose,
}: {
  model: string;
  price: ModelPrice | undefined;
  onClose: () => void;
}) {
  const typed = (kind: keyof ModelPrice) => writeDollars(price?.[kind]);
  const form = useForm(
    `model price:${model}`,
    {
      model,
      input: typed('input'),
      output: typed('output'),
      cachedInput: typed('cachedInput'),
      cacheWrite: typed('cacheWrite'),
    },
    { isNew: !price },
  );
  const write = useToolMutation('agent-runs', 'set-model-price', {
    inlineError: true,
    toast: ({ pricedRequests }) =>
      pricedRequests > 0 ? `Priced ${formatCount(pricedRequests, 'request')}` : 'Saved the price',
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  function save() {
    const [input, output, cachedInput, cacheWrite] = KINDS.map(([kind]) => readNumber(form.values[kind]));
    if (input === undefined || output === undefined) return;
    write.mutate({ model: form.values.model, price: { input, output, cachedInput, cacheWrite } });
  }
  return (
    <FormDialog
      title={model ? `The price of ${model}` : 'Add a price'}
      submitLabel="Save price"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {!model && (
        <TextInput
          label="Model"
          description="As its client names it."
          required
          withAsterisk={false}
          data-autofocus
          {...form.text('model')}
        />
      )}
      <SimpleGrid cols={2} spacing="xs">
        {KINDS.map(([kind, name]) => {
          const isNeeded = kind === 'input' || kind === 'output';
          return (
            <NumberField
              key={kind}
              label={name}
              leftSection="$"
              min={0}
              required={isNeeded}
              withAsterisk={false}
              placeholder={isNeeded ? undefined : 'As input'}
              data-autofocus={isNeeded || undefined}
              {...form.text(kind)}
              onChange={(text) => form.set({ [kind]: text })}
            />
          );
        })}
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        For a million tokens. It prices this model's unpriced requests, and those to come. Others keep their
        cost.
      </Text>
    </FormDialog>
  );
}
