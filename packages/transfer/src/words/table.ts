// What other tools call things. Each entry is a meaning, and then its spellings in
//
//   English | German | French | Spanish | Portuguese | Italian | Dutch
//
// with commas between several. Letter case, accents and punctuation play no part. Months come from `Intl`.

/** The words that column names are made of. A name is the set of its words' meanings, so "Fecha de inicio" and "Startdatum" are both a start date. */
export const HEADINGS = {
  activity: '| leistung, tätigkeit, aktivität | activité | actividad | atividade | attività | activiteit',
  amount:
    'cost | betrag, kosten | montant, coût | importe, monto, coste | valor, montante, custo | importo, costo | bedrag',
  assignee:
    'assignees, assigned to, assigned, responsible | zugewiesene person, zugewiesen an, bearbeiter, verantwortlich, zuständig | personne assignée, assigné à, assigné, attribué à, responsable | persona asignada, asignado a, asignado | responsável, atribuído a, atribuído | assegnatario, assegnato a, responsabile | toegewezen persoon, toegewezen aan, uitvoerder, behandelaar, verantwoordelijke',
  author:
    'reporter, creator | autor, ersteller | auteur, rapporteur, créateur | informador, creador | relator, criador | autore, richiedente, creatore | melder, maker',
  billable:
    '| abrechenbar, verrechenbar | facturable | | faturável, cobrável | fatturabile | factureerbaar, declarabel',
  blocks: '| blockiert | bloque | bloquea | bloqueia | blocca | blokkeert',
  'blocked by':
    'depends on | blockiert durch, blockiert von | bloqué par | bloqueado por | | bloccato da | geblokkeerd door',
  cancelled: 'canceled | | | | | |',
  category: '| kategorie | catégorie | categoría | | | categorie',
  client: 'customer | kunde | | cliente | | | klant',
  comment: 'comments | kommentar | commentaire | comentario | comentar | commento | opmerking, commentaar',
  created:
    'creation | erstellt, erstellung | création, créé, créée | creada, creado | criado, criada, criação | creato, creati, creata, creazione | aangemaakt, gemaakt',
  currency: '| währung | devise | moneda, divisa | moeda | valuta |',
  date: 'day | datum | jour | fecha, día | data | giorno | dag',
  decimal: '| dezimal | décimale | | | decimale | decimaal',
  description: 'body | beschreibung | | descripción | descrição | descrizione | beschrijving, omschrijving',
  due: 'deadline, target | fälligkeit, fällig | échéance | vencimiento, entrega, límite | vencimento, prazo | scadenza | verval',
  duration: '| dauer | durée | duración | duração | durata | duur, tijdsduur',
  email:
    'mail, email address | email adresse | courriel, adresse email | correo electrónico, correo | endereço de email | indirizzo email | emailadres',
  end: 'stop, ended, finish | ende | fin | finalización, término | fim, final | fine | eind, einde',
  epic: '| | épopée | épica | épico | |',
  estimate: 'estimated | schätzung | estimation | estimación | estimativa | stima | schatting',
  'first name': '| vorname | prénom | nombre de pila | primeiro nome | | voornaam',
  from: '| von | de | desde | | da, dalle | van',
  h: '| std | | | | | u',
  hours: 'hour, hrs, hr | stunden | heures | horas | | ore | uren, uur',
  id: 'identifier | | identifiant | identificador | | |',
  inward:
    'incoming, inbound | eingehende, eingehenden, eingehend, inneren, innere | entrant | entrante, entrada | interno, interna | ingresso, entrata | inkomende, inkomend',
  issue: 'issues, ticket | vorgang | demande | incidencia | item, pendência, problema | segnalazione |',
  key: 'code | schlüssel | clé | clave | chave | chiave | sleutel',
  labels:
    'label, tags, tag | stichwörter, stichwort, schlagwörter | étiquettes, balises | etiquetas | rótulos, categorias | etichette |',
  'last name':
    'surname | nachname | nom de famille | apellido, apellidos | sobrenome, apelido | cognome | achternaam',
  link: 'links, url | verknüpfung | lien | enlace, vínculo | ligação | collegamento | koppeling',
  minutes: 'minute, min, mins | minuten | | minutos | | minuti |',
  name: '| | nom | nombre | nome | | naam',
  notes: 'note | notiz, notizen, bemerkung | remarques | notas | observações | | notities',
  number: 'no, nr, num | nummer | numéro | | | |',
  original: '| ursprüngliche | originale, initiale | | | | oorspronkelijke',
  outward:
    'outgoing, outbound | ausgehende, ausgehenden, ausgehend, äußeren, äußere | sortant | saliente, salida | externo, externa, saída | uscita | uitgaande, uitgaand',
  parent:
    '| übergeordnet, übergeordnete, übergeordneter, übergeordnetes element | | principal, padre | pai | principale | bovenliggend, bovenliggende, bovenliggend item',
  person:
    'user, member, team member, employee, worker, staff, who | benutzer, nutzer, mitarbeiter | utilisateur, personne, membre, employé, collaborateur | usuario, persona, miembro, empleado | utilizador, pessoa, membro, colaborador | utente, dipendente | gebruiker, persoon, medewerker',
  points: 'point | punkte | | puntos | pontos | punti | punten',
  priority: '| priorität | priorité | prioridad | prioridade | priorità | prioriteit',
  project: '| projekt | projet | proyecto | projeto | progetto |',
  reference: 'ref | referenz | | referencia | | riferimento | referentie',
  resolution: '| lösung | | resolución | resolução | risoluzione | oplossing, resolutie',
  resolved:
    'completed, closed, done | erledigt, gelöst | résolu, résolue | resuelta, resuelto | resolvido, resolvida | risolto, risolti, risolta | opgelost',
  seconds: 'second, s, sec, secs | sekunden | secondes | segundos | | secondi | seconden',
  spent:
    'logged, worked, tracked, actual | benötigte, aufgewendete | consacré, passé, travaillées | trabajado, trabajadas, dedicado | gasto, trabalhadas | impiegato, trascorso, lavorate | bestede, besteed, gewerkte',
  sprint: 'iteration, cycle | | | iteración | iteração | iterazione | iteratie',
  start: 'started, begin | beginn, anfang | début | inicio | inicial | inizio |',
  status: 'state | zustand | état, statut | estado | situação | stato |',
  story: '| | récit | historia | | storia |',
  summary: '| zusammenfassung | résumé | resumen | resumo | riepilogo, sommario | samenvatting',
  task: '| aufgabe | tâche | tarea | tarefa | compito | taak',
  time: '| zeit, uhrzeit | heure, temps | hora, tiempo | tempo, horário | ora, orario | tijd',
  title: 'subject | titel, betreff | titre, sujet | título, asunto | assunto | titolo | onderwerp',
  to: 'until | bis | à | hasta | até | alle | tot',
  type: '| typ | | tipo | | |',
  updated:
    'changed, modified | aktualisiert | mise à jour, mis à jour | actualizada, actualizado | atualizado, atualizada, atualizado(a) | aggiornato, aggiornata | bijgewerkt',
  work: '| arbeit | travail | trabajo | trabalho | lavoro | werk',
  workitem:
    'work item | arbeitselement | élément de travail | elemento de trabajo | item de trabalho | elemento di lavoro | werkitem',
  worklog:
    'log work | arbeit protokollieren, arbeitsprotokoll | journal de travail, enregistrer un travail, consigner le travail | registrar trabajo, registro de trabajo | registrar trabalho, registro de trabalho | registra lavoro, registro di lavoro | werk loggen, werk registreren, werklog',
  // These add nothing to a name.
  '': 'custom field, current, system, at, on, is | benutzerdefiniertes feld, benutzerdefinierte felder, am | champ personnalisé, champs personnalisés | campo personalizado | em | campo personalizzato | aangepast veld, op',
};

/** What stands between the words of a name. */
export const JOINERS =
  'of, the, in | der, des, zum | de, du, d, la, le, l, un, à, en | del, el, a | do, da, dos | di, della, dell, il | van, het';

export const TYPES = {
  epic: 'initiative | | épopée | épica | épico | |',
  story:
    'user story, product backlog item, requirement | | récit | historia, historia de usuario | história do usuário | storia | verhaal',
  subtask:
    'sub-bug, technical task | unteraufgabe | sous-tâche | subtarea | subtarefa | sottotask, sottoattività, attività secondaria | subtaak',
  bug: 'defect | fehler | bogue, anomalie | error | erro, defeito | errore | fout',
  task: '| aufgabe | tâche | tarea | tarefa | attività, compito | taak',
};

export const PRIORITIES = {
  critical:
    'highest, blocker, urgent, p0 | höchste, sehr hoch, kritisch | la plus haute, très haute, critique, bloquant | la más alta, muy alta, máxima, crítica, urgente | mais alta, altíssima | massima, più alta | hoogste, kritiek',
  high: 'major, p1 | hoch | haute, élevée, majeur | alta, mayor | | | hoog',
  medium: 'normal, p2 | mittel | moyenne, moyen | media | | normale | gemiddeld, normaal',
  low: 'lowest, minor, trivial, p3, p4 | niedrig, niedrigste | basse, la plus basse, faible, mineur | baja, la más baja, muy baja, menor, mínima | baixa, mais baixa | bassa, più bassa | laag, laagste',
};

export const STATUSES = {
  todo: 'open, new, backlog, reopened, selected for development, triage, not started, unstarted, proposed, approved, ready, planned | offen, neu, zu erledigen, aufgaben, erneut geöffnet | à faire, ouvert, ouverte, nouveau, rouvert | por hacer, tareas por hacer, abierta, abierto, nueva, nuevo, pendiente | a fazer, aberto, aberta, novo, pendente, tarefas pendentes, itens pendentes | da fare, da completare, aperto, aperta, nuovo | te doen, nog doen, nieuw',
  in_progress:
    'doing, started, active, committed, in development, wip | in arbeit, in bearbeitung, wird ausgeführt, aktiv | en cours, actif | en curso, en progreso, en proceso, activo | em andamento, em progresso, em curso, fazendo | in corso, in lavorazione, attivo | in uitvoering, in behandeling, bezig, actief',
  in_review:
    'review, code review | in prüfung, wird überprüft | en revue, en révision, en cours de revue | | em revisão, em análise | in revisione | in beoordeling, ter beoordeling',
  blocked:
    '| blockiert | bloqué, bloquée | bloqueada, bloqueado | impedido | bloccato, bloccata | geblokkeerd',
  done: 'closed, resolved, complete, completed, fixed, finished, shipped, released | erledigt, fertig, geschlossen, gelöst, abgeschlossen | terminé, terminée, fait, fini, fermé, fermée, résolu, résolue | listo, finalizada, finalizado, hecho, cerrada, cerrado, resuelta, resuelto, completado, terminado | concluído, concluída, itens concluídos, feito, pronto, fechado, fechada, resolvido | fatto, completato, completata, chiuso, chiusa, risolto, risolta | gereed, klaar, gedaan, voltooid, afgerond, gesloten, opgelost',
  cancelled:
    "canceled, removed, won't do, won't fix, duplicate, rejected, declined, invalid, obsolete, not planned, cannot reproduce | abgelehnt, abgebrochen, duplikat, wird nicht erledigt | annulé, annulée, rejeté, doublon, ne sera pas fait | cancelada, cancelado, rechazada, duplicada, duplicado, no se hará | rejeitado, não será feito | annullato, annullata, rifiutato, duplicato | geannuleerd, afgewezen, duplicaat",
};

export const ANSWERS = {
  yes: 'y, true, 1, x, billable | ja, wahr | oui, vrai | sí, verdadero | sim, verdadeiro | vero | waar',
  no: 'n, false, 0, non-billable, not billable | nein, falsch | non, faux | falso | não | | nee, onwaar',
  nobody:
    'unassigned | nicht zugewiesen | non attribué, non assigné | sin asignar | não atribuído | non assegnato | niet toegewezen',
};

export const UNITS = {
  hours: 'h, hr, hrs, hour | std, stunde, stunden | heure, heures | hora, horas | | ora, ore | u, uur, uren',
  minutes: 'm, min, mins, minute | minuten | | minuto, minutos | | minuti | minuut',
  seconds: 's, sec, secs, second | sek, sekunden | secondes | seg, segundos | | secondi | seconden',
};

/** These count only after a number, since a column named Day holds dates. */
export const WORKING_UNITS = {
  days: 'd, day | t, tag, tage | j, jour, jours | día, días | | g, giorno, giorni | dag, dagen',
  weeks:
    'w, wk, week | woche, wochen | sem, semaine, semaines | semana, semanas | | settimana, settimane | weken',
};
