import type { Kind } from '../model.ts';

// The fields of each kind of file: what a person calls it, and the column names that are taken for
// it, best first. Names are matched without their case, accents, spaces and punctuation.

const shared = {
  project: [
    'Project',
    'project name, project, projektname, projekt, projet, proyecto, progetto, project key',
  ],
  client: ['Client', 'client, client name, customer, kunde, cliente'],
  reference: ['Reference', 'tutti reference'],
} as const;

export const FIELDS = {
  time: {
    date: [
      'Date',
      'start date, date, work date, spent date, day, datum, startdatum, date de début, fecha, data, started at, started, start, start time',
    ],
    duration: [
      'Duration',
      'duration, duration (h), time (h), time spent, time spent (h), time tracked, time, dauer, dauer (h), durée, duración, durata',
    ],
    hours: [
      'Hours',
      'hours, duration (decimal), time (decimal), duration (hours), hours worked, logged hours, hrs, stunden, dauer (dezimal), heures, horas, ore',
    ],
    minutes: ['Minutes', 'minutes, duration (minutes), duration (min), time (min), mins, minuten'],
    seconds: ['Seconds', 'seconds, duration (seconds), duration (s), time spent (seconds)'],
    person: [
      'Person',
      'person, user, member, full name, user name, employee, employee name, team member, author, who, name, user id, benutzer, mitarbeiter, utilisateur, usuario',
    ],
    email: ['E-mail', 'email, email address, user email'],
    description: [
      'Description',
      'description, work description, notes, note, comment, beschreibung, notiz, descripción, descrizione',
    ],
    task: ['Task', 'task, task id, issue key, ticket, issue, aufgabe, tâche, tarea'],
    activity: ['Activity', 'activity, activity name, leistung, tätigkeit, tags, tag'],
    billable: ['Billable', 'billable, is billable, abrechenbar, facturable'],
    start: ['Start time', 'start time, start, from, startzeit, beginn, von, heure de début'],
    end: ['End time', 'end time, stop time, end, stop, to, ended at, endzeit, ende, bis, heure de fin'],
    endDate: ['End date', 'end date, stop date, enddatum, date de fin'],
    firstName: ['First name', 'first name, vorname'],
    lastName: ['Last name', 'last name, nachname'],
    taskTitle: ["Task's title", 'task title'],
    workedBy: ['Person or agent', 'worked by'],
    ...shared,
  },
  issues: {
    title: [
      'Title',
      'summary, title, subject, task name, name, zusammenfassung, titel, résumé, resumen, story, task',
    ],
    key: ['Key', 'issue key, work item key, key, vorgangsschlüssel, clé de ticket, clave de incidencia, id'],
    type: ['Type', 'issue type, work type, type, vorgangstyp, type de ticket, tipo de incidencia'],
    status: ['Status', 'status, state, état, estado'],
    description: ['Description', 'description, body, notes, beschreibung, descripción'],
    points: [
      'Story points',
      'story points, story point estimate, points, story-punkte, story point-schätzung, estimate',
    ],
    assignee: ['Assignee', 'assignee, assigned to, owner, zugewiesene person, bearbeiter, responsable'],
    email: ["Assignee's e-mail", 'assignee email, email'],
    labels: ['Labels', 'labels, label, tags, stichwörter, stichwort, étiquettes, etiquetas'],
    priority: ['Priority', 'priority, priorität, priorité, prioridad'],
    sprint: ['Sprint', 'sprint, iteration, cycle name'],
    parent: ['Parent', 'parent, parent id, parent key, parent issue, epic link, übergeordnet'],
    epic: ['Epic', 'epic'],
    estimate: [
      'Time estimate',
      'original estimate, original estimate (hours), original estimate (minutes), estimate (minutes), estimate (hours), estimated hours, ursprüngliche schätzung',
    ],
    due: ['Due date', 'due date, due, fälligkeitsdatum'],
    created: ['Created', 'created, created at, erstellt, création, creada'],
    updated: ['Updated', 'updated, updated at, aktualisiert'],
    resolved: ['Resolved', 'resolved, resolution date, completed at, completed, closed at, erledigt'],
    criteria: ['Acceptance criteria', 'acceptance criteria'],
    links: ['Links', 'links, url'],
    blockedBy: ['Blocked by', 'blocked by, inward issue link (blocks)'],
    number: ['Numeric id', 'issue id, work item id, vorgangs-id'],
    parentTitle: ["Parent's title", 'parent summary, epic link summary'],
    statusCategory: ['Status category', 'status category, statuskategorie'],
    resolution: ['Resolution', 'resolution, lösung'],
    worklog: ['Worklogs', 'log work, arbeit protokollieren'],
    timeSpent: ['Time spent', 'time spent, time spent (hours), time spent (minutes), benötigte zeit'],
    comment: ['Comments', 'comment, kommentar'],
    sprintStart: ["Sprint's start", 'sprint start, cycle start'],
    sprintEnd: ["Sprint's end", 'sprint end, cycle end'],
    sprintStatus: ["Sprint's status", 'sprint status'],
    ...shared,
  },
  costs: {
    date: ['Date', 'date, day, datum, fecha'],
    amount: ['Amount', 'amount, cost, betrag, montant, importe'],
    category: ['Category', 'category, kategorie, catégorie, categoría'],
    description: ['Description', 'description, notes, note, beschreibung'],
    currency: ['Currency', 'currency, währung, devise'],
    type: ['Type', 'type'],
    ...shared,
  },
} as const satisfies Record<Kind, Record<string, readonly [title: string, names: string]>>;

export type FieldOf<K extends Kind> = keyof (typeof FIELDS)[K] & string;
