// The demo's story. The team, the client and the product are made up.

export const PROJECT = { name: 'Harbour Shop', client: 'Harbour Books', currency: 'EUR' };

export const TEAM = [
  { userId: 'maya', name: 'Maya Okafor', rate: 92 },
  { userId: 'jonas', name: 'Jonas Weber', rate: 85 },
  { userId: 'priya', name: 'Priya Nair', rate: 88 },
  { userId: 'luis', name: 'Luis Ortega', rate: 72 },
];

/** A title, its points, and its tasks. */
export type StoryScript = readonly [title: string, points: number, tasks: readonly string[]];

export interface SprintScript {
  goal: string;
  stories: readonly StoryScript[];
  /** Added after the sprint began. */
  surprise?: StoryScript;
  cost: { category: string; amount: number; description: string };
  retro?: {
    glad: string[];
    sad: string[];
    mad: string[];
    action: string;
    /** Two cards that get grouped, and that the action answers. */
    alike?: [string, string];
  };
}

export const SPRINTS: readonly SprintScript[] = [
  {
    goal: 'Readers can browse the catalogue',
    stories: [
      ['List books by category', 2, ['Catalogue schema and import', 'Category pages', 'Paging and sorting']],
      ['Book details page', 2, ['Details layout', 'Resize cover images']],
      ['Search by title and author', 3, ['Search index', 'Results page', 'Tolerate typos']],
      ['Deploy on every merge', 1, ['Staging environment', 'Deploy pipeline']],
    ],
    cost: { category: 'Licences', amount: 1_440, description: 'Design and monitoring tools, one year' },
    retro: {
      glad: ['Pairing on the search index went well'],
      sad: ['Reviews waited more than a day', 'Cover images came in every size imaginable'],
      mad: ['Flaky tests made us rerun the pipeline'],
      action: 'Review open pull requests right after standup',
    },
  },
  {
    goal: 'Readers can fill a basket',
    stories: [
      ['Shopping basket', 5, ['Basket API', 'Basket drawer', 'Keep the basket across devices']],
      ['Sign up and sign in', 5, ['Password sign-in', 'Reset by e-mail', 'Throttle attempts']],
      ['Show stock levels', 3, ['Sync with the warehouse', 'Low-stock badge']],
      ['Wish list', 2, ['Save for later', 'Share a wish list']],
    ],
    surprise: ['Cookie consent', 1, ['Consent banner']],
    cost: { category: 'Hosting', amount: 386.4, description: 'Staging and production' },
    retro: {
      glad: ['Agents wrote most of the API tests'],
      sad: ['The warehouse API is undocumented', 'Scope changed in the middle'],
      mad: ['Flaky tests hid a real failure'],
      action: 'Quarantine the three flakiest browser tests',
    },
  },
  {
    goal: 'The first order is paid',
    stories: [
      ['Pay by card', 13, ['Payment intents', 'Card form', '3-D Secure', 'Handle webhooks']],
      ['Delivery addresses', 8, ['Address form', 'Validate postcodes']],
      ['Order confirmation', 5, ['Confirmation page', 'Receipt by e-mail']],
    ],
    cost: { category: 'Contractors', amount: 3_200, description: 'Security review of the checkout' },
    retro: {
      glad: ['The first real order went through', 'Reviews are much quicker now'],
      sad: ['Waiting for warehouse credentials'],
      mad: ['Staging was down for a morning'],
      action: 'Write a runbook for staging',
    },
  },
  {
    goal: 'Orders reach their readers',
    stories: [
      ['Shipping options', 8, ['Rates by weight', 'Express delivery', 'Delivery date on the basket page']],
      ['Order history', 5, ['Past orders page', 'Download invoices']],
      [
        'Hand orders to the warehouse',
        13,
        ['Order export', 'Confirm dispatch', 'Split shipments', 'Retry failed exports'],
      ],
      ['Cancel an order', 3, ['Cancel before dispatch', 'Release the stock']],
    ],
    cost: { category: 'Licences', amount: 290, description: 'Postcode look-up, one year' },
    retro: {
      glad: ['The runbook saved us an afternoon'],
      sad: ['Split shipments were far bigger than we guessed'],
      mad: ['Too many meetings on Thursdays'],
      action: 'Split any story over eight points before planning',
    },
  },
  {
    goal: 'Staff can run the shop without us',
    stories: [
      ['Manage orders', 8, ['Order list for staff', 'Mark as shipped', 'Print packing slips']],
      ['Refunds', 8, ['Refund API', 'Partial refunds']],
      ['Edit the catalogue', 8, ['Book editor', 'Change prices in bulk', 'Audit log']],
      ['Sales report', 5, ['Daily totals', 'Export to CSV']],
    ],
    surprise: ['VAT for EU customers', 8, ['VAT rates by country', 'VAT on receipts']],
    cost: { category: 'Hosting', amount: 412.9, description: 'Staging and production' },
    retro: {
      glad: [
        'Staff loved the order list',
        'Refunds shipped without a single bug',
        'Smaller stories made planning quicker',
      ],
      sad: [
        'VAT changed the scope late',
        'The warehouse sync failed silently',
        'We heard of wrong stock from a customer',
      ],
      mad: ['Flaky tests are back', 'A wrong price went live with no review'],
      alike: ['The warehouse sync failed silently', 'We heard of wrong stock from a customer'],
      action: 'Alert when the warehouse sync fails',
    },
  },
  {
    goal: 'Ready for the spring launch',
    stories: [
      ['Gift cards', 8, ['Issue gift cards', 'Redeem at checkout', 'Balance page']],
      ['Reader reviews', 5, ['Star ratings', 'Moderation queue', 'Sort by most helpful']],
      ['Faster first load', 5, ['Split the bundle', 'Cache category pages']],
      ['Checkout by keyboard', 3, ['Fix the focus order', 'Announce errors']],
      ['Track a parcel', 5, ['Carrier integration', 'Tracking page']],
    ],
    surprise: ['Discount codes', 3, ['Validate codes', 'Show the saving']],
    cost: { category: 'Travel', amount: 640, description: 'Launch planning with the client' },
  },
];

export const BACKLOG: readonly StoryScript[] = [
  ['Recommend similar books', 8, []],
  ['Pre-order upcoming titles', 5, []],
  ['Collect in the shop', 8, []],
  ['Newsletter sign-up', 2, []],
  ['Sell e-books', 13, []],
  ['Accounts for schools', 13, []],
  ['German translation', 5, []],
  ['Author pages', 8, []],
  ['Book club subscriptions', 13, []],
  ['Tickets for readings', 8, []],
  ['Loyalty points', 13, []],
  ['Buy back used books', 21, []],
  ['Gift wrapping', 3, []],
  ['Pay by invoice', 8, []],
  ['Sell audiobooks', 13, []],
  ['Reading lists for teachers', 8, []],
];

/** Each with the titles of its stories. */
export const EPICS: Record<string, readonly string[]> = {
  'Checkout and payment': [
    'Shopping basket',
    'Pay by card',
    'Order confirmation',
    'Gift cards',
    'Checkout by keyboard',
    'Discount codes',
    'Pay by invoice',
  ],
  Delivery: [
    'Delivery addresses',
    'Shipping options',
    'Hand orders to the warehouse',
    'Track a parcel',
    'Collect in the shop',
  ],
  'Back office': ['Manage orders', 'Refunds', 'Edit the catalogue', 'Sales report'],
  'Readers who come back': [
    'Wish list',
    'Reader reviews',
    'Recommend similar books',
    'Newsletter sign-up',
    'Loyalty points',
  ],
};

export const CHORES = [
  'Update dependencies',
  'Add alt text to covers',
  'Tidy the order logs',
  'Index the reviews table',
  'Shorten the sitemap',
  'Fix the footer on small phones',
  'Rotate the staging secrets',
  'Remove the old search code',
  'Speed up the seed script',
  'Spell-check the e-mails',
  'Log slow queries',
  'Compress the hero image',
  'Handle an empty wish list',
];

export const COMMENTS = [
  'The pull request is up; all checks pass.',
  'I added tests for the empty case.',
  'Tried it on staging, and it works on a phone too.',
  'One question left in the review, about naming.',
];

/** How the team stands as the demo opens. */
export const THIS_MORNING = {
  ownTasks: [
    { title: 'Agree the launch date with the client', status: 'done' },
    { title: 'Write the launch checklist', status: 'in_progress' },
    { title: 'Brief the shop staff', status: 'todo' },
  ],
  blocked: {
    title: 'Switch to the live payment keys',
    assignee: 'luis',
    note: 'The bank has not approved the account yet',
  },
  reported: { userId: 'priya', text: 'I need a test account with the parcel carrier' },
} as const;

export const MEETINGS = [
  { activity: 'Client call', description: 'Progress and open questions' },
  { activity: 'Code review', description: 'Open pull requests' },
  { activity: 'Refinement', description: 'Sizing the next stories' },
];

export const OBSTACLES = ['Waiting for API credentials', 'Needs a decision from the client'];
