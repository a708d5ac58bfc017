import { Text } from '@mantine/core';
import type { ComponentProps } from 'react';
import { formatMoney, NumberField, readNumber } from '../../ui/index.ts';

/** Shows how it reads what is typed, so that a misplaced comma is seen before it is saved. */
export function AmountInput({
  currency,
  ...props
}: ComponentProps<typeof NumberField> & { currency: string }) {
  const amount = readNumber(props.value);
  return (
    <NumberField
      required
      withAsterisk={false}
      rightSectionWidth={110}
      rightSectionPointerEvents="none"
      rightSectionProps={{ style: { justifyContent: 'flex-end', paddingRight: 10 } }}
      rightSection={
        <Text component="output" size="xs" c="dimmed">
          {amount === undefined ? currency : formatMoney(amount, currency, { maximumFractionDigits: 4 })}
        </Text>
      }
      {...props}
    />
  );
}
