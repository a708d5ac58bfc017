import type { ReactNode } from 'react';
import { useIsMember } from '../../api/workspace.ts';

/** Controls that change something, which a viewer is not shown. */
export function ForMembers({ children }: { children: ReactNode }) {
  return useIsMember() && children;
}
