import { Stack } from '@mantine/core';
import { useIsAdmin, useIsFullAdmin, useIsRunning, useMe } from '../../../api/index.ts';
import { Notice, OffNotice } from '../../../ui/index.ts';
import { Keys } from '../keys.tsx';
import { AgentList, ProjectLimits } from './agent-list.tsx';
import { Connect } from './connect.tsx';
import { KeysToConvert } from './keys-to-convert.tsx';
import { ModelPrices } from './model-prices.tsx';

export function Agents() {
  const [isOn, isAdmin, isFullAdmin] = [useIsRunning('agent-runs'), useIsAdmin(), useIsFullAdmin()];
  return (
    <Stack>
      {useMe().demo && <Notice>This is the demo's workspace, which is deleted when the demo stops.</Notice>}
      <OffNotice server="agent-runs">agents have no runs, costs or limits.</OffNotice>
      {isOn && <KeysToConvert />}
      <Connect />
      {isOn && <AgentList />}
      {isOn && isAdmin && <ProjectLimits />}
      {isOn && isFullAdmin && <ModelPrices />}
      <Keys />
    </Stack>
  );
}
