import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  retainSearchParams,
} from '@tanstack/react-router';
import {
  Activity,
  Bot,
  BriefcaseBusiness,
  ChartColumnStacked,
  ChartLine,
  Clock,
  House,
  Import,
  Inbox,
  Layers,
  List,
  ListTodo,
  type LucideIcon,
  MessagesSquare,
  ReceiptText,
  Route,
  Settings,
  Sparkles,
  SquareKanban,
  SquareTerminal,
  Sunrise,
  Trash2,
  Wallet,
  Waypoints,
  Workflow,
} from 'lucide-react';
import type { FunctionComponent } from 'react';
import { z } from 'zod';
import { agentsSearch } from './features/agents/search.ts';
import { assistantSearch } from './features/assistant/search.ts';
import { billingSearch } from './features/billing/search.ts';
import { boardSearch, listSearch, workSearch } from './features/board/search.ts';
import { budgetSearch } from './features/budget/search.ts';
import { eventsSearch } from './features/events/search.ts';
import { inboxSearch } from './features/inbox/search.ts';
import { inspectorSearch } from './features/inspector/search.ts';
import { metricsSearch } from './features/metrics/search.ts';
import { networkSearch } from './features/network/search.ts';
import { portfolioSearch } from './features/portfolio/search.ts';
import { reportsSearch } from './features/reports/search.ts';
import { retroSearch } from './features/retro/search.ts';
import { settingsSearch } from './features/settings/search.ts';
import { standupSearch } from './features/standup/search.ts';
import { statementSearch } from './features/statement/search.ts';
import { timeSearch } from './features/time/search.ts';
import { tracesSearch } from './features/traces/search.ts';
import { workflowsSearch } from './features/workflows/search.ts';
import { CrashedPage, MissingPage, standInWhileOffline } from './shell/fallback-pages.tsx';
import { Shell } from './shell/shell.tsx';
import type { NavEntry } from './shell/sidebar.tsx';
import { Loading } from './ui/layout/states.tsx';
import { textParam } from './ui/search-params.ts';

const root = createRootRoute({
  component: Shell,
  validateSearch: z.object({ project: textParam }),
  search: { middlewares: [retainSearchParams(['project'])] },
});

type Load = () => Promise<{ default: FunctionComponent }>;

/** A page that loads on first use. */
function unlistedPage(load: Load) {
  return {
    getParentRoute: () => root,
    component: lazyRouteComponent(() => load().catch(standInWhileOffline)),
  };
}

/** The same, with a place in the sidebar. */
function page(section: NavEntry['section'], title: string, icon: LucideIcon, load: Load) {
  return { ...unlistedPage(load), staticData: { nav: { section, title, icon } } };
}

/** The sidebar lists the pages in this order. */
const pages = [
  createRoute({
    path: '/',
    ...page('Home', 'Overview', House, () => import('./features/overview/overview-page.tsx')),
  }),
  createRoute({
    path: '/inbox',
    validateSearch: inboxSearch,
    ...page('Home', 'Inbox', Inbox, () => import('./features/inbox/inbox-page.tsx')),
  }),
  createRoute({
    path: '/agents',
    validateSearch: agentsSearch,
    ...page('Home', 'Agents', Bot, () => import('./features/agents/agents-page.tsx')),
  }),
  createRoute({
    path: '/agents/runs/$runId',
    ...unlistedPage(() => import('./features/agents/receipt/receipt-page.tsx')),
  }),
  createRoute({
    path: '/assistant',
    validateSearch: assistantSearch,
    ...page('Home', 'Assistant', Sparkles, () => import('./features/assistant/assistant-page.tsx')),
  }),

  // Plan
  createRoute({
    path: '/board',
    validateSearch: boardSearch,
    ...page('Plan', 'Board', SquareKanban, () => import('./features/board/board-page.tsx')),
  }),
  createRoute({
    path: '/backlog',
    validateSearch: workSearch,
    ...page('Plan', 'Backlog', ListTodo, () => import('./features/backlog/backlog-page.tsx')),
  }),
  createRoute({
    path: '/list',
    validateSearch: listSearch,
    ...page('Plan', 'List', List, () => import('./features/list/list-page.tsx')),
  }),
  createRoute({
    path: '/epics',
    validateSearch: workSearch,
    ...page('Plan', 'Epics', Layers, () => import('./features/epics/epics-page.tsx')),
  }),
  createRoute({
    path: '/standup',
    validateSearch: standupSearch,
    ...page('Plan', 'Standup', Sunrise, () => import('./features/standup/standup-page.tsx')),
  }),
  createRoute({
    path: '/retro',
    validateSearch: retroSearch,
    ...page('Plan', 'Retro', MessagesSquare, () => import('./features/retro/retro-page.tsx')),
  }),

  // Track
  createRoute({
    path: '/time',
    validateSearch: timeSearch,
    ...page('Track', 'Time', Clock, () => import('./features/time/time-page.tsx')),
  }),
  createRoute({
    path: '/reports',
    validateSearch: reportsSearch,
    ...page('Track', 'Reports', ChartColumnStacked, () => import('./features/reports/reports-page.tsx')),
  }),
  createRoute({
    path: '/budget',
    validateSearch: budgetSearch,
    ...page('Track', 'Budget', Wallet, () => import('./features/budget/budget-page.tsx')),
  }),
  createRoute({
    path: '/billing',
    validateSearch: billingSearch,
    ...page('Track', 'Billing', ReceiptText, () => import('./features/billing/billing-page.tsx')),
  }),
  createRoute({
    path: '/portfolio',
    validateSearch: portfolioSearch,
    ...page('Track', 'Portfolio', BriefcaseBusiness, () => import('./features/portfolio/portfolio-page.tsx')),
  }),
  createRoute({
    path: '/statement',
    validateSearch: statementSearch,
    ...unlistedPage(() => import('./features/statement/statement-page.tsx')),
  }),
  createRoute({
    path: '/metrics',
    validateSearch: metricsSearch,
    ...page('Track', 'Metrics', ChartLine, () => import('./features/metrics/metrics-page.tsx')),
  }),

  // Suite
  createRoute({
    path: '/network',
    validateSearch: networkSearch,
    ...page('Suite', 'Network', Waypoints, () => import('./features/network/network-page.tsx')),
  }),
  createRoute({
    path: '/events',
    validateSearch: eventsSearch,
    ...page('Suite', 'Events', Activity, () => import('./features/events/events-page.tsx')),
  }),
  createRoute({
    path: '/traces',
    validateSearch: tracesSearch,
    ...page('Suite', 'Traces', Route, () => import('./features/traces/traces-page.tsx')),
  }),
  createRoute({
    path: '/workflows',
    validateSearch: workflowsSearch,
    ...page('Suite', 'Workflows', Workflow, () => import('./features/workflows/workflows-page.tsx')),
  }),
  createRoute({
    path: '/inspector',
    validateSearch: inspectorSearch,
    ...page('Suite', 'Inspector', SquareTerminal, () => import('./features/inspector/inspector-page.tsx')),
  }),
  createRoute({
    path: '/import',
    ...page('Suite', 'Import', Import, () => import('./features/import/import-page.tsx')),
  }),
  createRoute({
    path: '/trash',
    ...page('Suite', 'Trash', Trash2, () => import('./features/trash/trash-page.tsx')),
  }),
  createRoute({
    path: '/settings',
    validateSearch: settingsSearch,
    ...page('Suite', 'Settings', Settings, () => import('./features/settings/settings-page.tsx')),
  }),
] as const;

export const router = createRouter({
  routeTree: root.addChildren(pages),
  defaultPreload: 'intent',
  defaultPendingComponent: Loading,
  defaultErrorComponent: CrashedPage,
  defaultNotFoundComponent: MissingPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    nav?: NavEntry;
  }
}
