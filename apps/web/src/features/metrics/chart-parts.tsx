import { Group, Text, VisuallyHidden } from '@mantine/core';
import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { ResponsiveContainer } from 'recharts';
import { EmptyState } from '../../ui/index.ts';
import { ChartFrame, Legend, type Series } from '../../ui/layout/chart.tsx';

interface ChartProps {
  series: readonly Series[];
  /** The figures that are drawn, under their headings, for those who cannot see the drawing. */
  table: readonly (readonly (string | number | undefined)[])[];
  note?: string | undefined;
  height?: number;
  children: ReactElement;
}

export function Chart({ series, table: [headings = [], ...rows], note, height, children }: ChartProps) {
  return (
    <>
      <ChartFrame height={height}>
        <ResponsiveContainer>{children}</ResponsiveContainer>
      </ChartFrame>
      <Group justify="space-between" gap={4} mt={4}>
        <Legend series={series} />
        {note && (
          <Text size="xs" c="dimmed">
            {note}
          </Text>
        )}
      </Group>
      <VisuallyHidden component="div">
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {headings.map((heading, column) => (
                  <td key={heading}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </VisuallyHidden>
    </>
  );
}

export function NothingToChart({ note }: { note: string | undefined }) {
  return (
    <EmptyState compact icon={ChartLine} title="Nothing to chart yet">
      {note}
    </EmptyState>
  );
}
