import pg from 'pg';
import { z } from 'zod';
import { type Connection, Table } from '../schema.ts';

const PATIENCE_MS = 20_000;

const nameOf = (table: string, schema: string) =>
  `case ${schema}.nspname when 'public' then ${table}.relname::text else ${schema}.nspname || '.' || ${table}.relname end`;

const columnNames = (table: string, numbers: string) => `(
  select json_agg(attname order by place) from unnest(${numbers}) with ordinality as key(number, place)
  join pg_attribute on attrelid = ${table} and attnum = number)`;

const COLUMNS = `
  select json_agg(json_build_object(
    'name', a.attname,
    'type', case y.typtype when 'd' then format_type(y.typbasetype, y.typtypmod) else format_type(a.atttypid, a.atttypmod) end,
    'nullable', not (a.attnotnull or y.typnotnull),
    'primaryKey', coalesce(a.attnum = any(pk.conkey), false),
    'defaultValue', pg_get_expr(d.adbin, d.adrelid),
    'generated', case when a.attgenerated <> '' then 'computed'
      when a.attidentity <> '' or pg_get_expr(d.adbin, d.adrelid) like 'nextval(%' then 'sequence' end,
    'values', (select json_agg(enumlabel order by enumsortorder) from pg_enum where enumtypid in (y.oid, y.typbasetype, y.typelem))
  ) order by a.attnum)
  from pg_attribute a join pg_type y on y.oid = a.atttypid
  left join pg_attrdef d on d.adrelid = a.attrelid and d.adnum = a.attnum
  where a.attrelid = t.oid and a.attnum > 0 and not a.attisdropped`;

const foreignKeysOf = (owner: string) => `
  select json_agg(json_build_object(
    'columns', ${columnNames('k.conrelid', 'k.conkey')},
    'referencedTable', ${nameOf('parent', 'home')},
    'referencedColumns', ${columnNames('k.confrelid', 'k.confkey')},
    'onDelete', case k.confdeltype when 'c' then 'CASCADE' when 'r' then 'RESTRICT' when 'n' then 'SET NULL'
      when 'd' then 'SET DEFAULT' else 'NO ACTION' end
  ) order by k.conname)
  from pg_constraint k join pg_class parent on parent.oid = k.confrelid join pg_namespace home on home.oid = parent.relnamespace
  where k.conrelid = ${owner} and k.contype = 'f' and k.conparentid = 0`;

const INDEXES = `
  select json_agg(json_build_object(
    'name', c.relname,
    'columns', (
      select json_agg(coalesce(attname::text, pg_get_indexdef(i.indexrelid, place, true)) order by place)
      from generate_series(1, i.indnkeyatts) place
      left join pg_attribute on attrelid = t.oid and attnum = i.indkey[place - 1]),
    'unique', i.indisunique,
    'where', pg_get_expr(i.indpred, i.indrelid, true),
    'method', nullif(am.amname, 'btree')
  ) order by c.relname)
  from pg_index i join pg_class c on c.oid = i.indexrelid join pg_am am on am.oid = c.relam
  where i.indrelid = t.oid and i.indisvalid`;

/** The table's own, and those of its columns' domains. */
const CHECKS = `
  select json_agg(expression order by expression) from (
    select pg_get_expr(conbin, conrelid, true) from pg_constraint where conrelid = t.oid and contype = 'c'
    union all
    select regexp_replace(pg_get_expr(conbin, 0, true), '\\mVALUE\\M', quote_ident(attname), 'g')
    from pg_attribute join pg_constraint on contypid = atttypid and contype = 'c' where attrelid = t.oid
  ) as checks(expression)`;

/** Every schema's tables and views, less partitions and what extensions own. */
const TABLES = `
  select json_strip_nulls(json_build_object(
    'name', ${nameOf('t', 's')},
    'sqlName', format('%I.%I', s.nspname, t.relname),
    'kind', case when t.relkind in ('v', 'm') then 'view' when t.relkind = 'f' then 'virtual' else 'table' end,
    'columns', coalesce((${COLUMNS}), '[]'),
    'primaryKey', coalesce(${columnNames('t.oid', 'pk.conkey')}, '[]'),
    'foreignKeys', coalesce((${foreignKeysOf('t.oid')}), '[]'),
    'indexes', coalesce((${INDEXES}), '[]'),
    'checks', coalesce((${CHECKS}), '[]')))
  from pg_class t join pg_namespace s on s.oid = t.relnamespace
  left join pg_constraint pk on pk.conrelid = t.oid and pk.contype = 'p'
  where t.relkind in ('r', 'p', 'v', 'm', 'f') and not t.relispartition
    and s.nspname <> 'information_schema' and s.nspname !~ '^pg_'
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = t.oid and deptype = 'e')
  order by s.nspname <> 'public', s.nspname, t.relname`;

const PARTITIONS = `
  select json_build_object(
    'bounds', pg_get_partition_constraintdef(relid), 'foreignKeys', coalesce((${foreignKeysOf('relid')}), '[]'))
  from pg_partition_tree($1::regclass) where isleaf and level > 0`;
const Partition = z.object({ bounds: z.string().nullable(), foreignKeys: Table.shape.foreignKeys });

/** What else refuses a row, written as checks. */
const HINDRANCES = `
  select pg_get_constraintdef(oid, true) from pg_constraint where conrelid = $1::regclass and contype = 'x'
  union all
  select 'false /* it has no partition yet */' from pg_class
  where oid = $1::regclass and relkind = 'p' and not exists (select from pg_partition_tree(oid) where isleaf)`;

const { BOOL, BPCHAR, INT2, INT4, INT8 } = pg.types.builtins;
const INTEGERS: number[] = [INT2, INT4, INT8];

/** Values stay the text that PostgreSQL gives, which it also takes back, except for what it pads or abbreviates, and integers. */
function parserOf(type: number) {
  if (type === BOOL) return (text: string) => String(text === 't');
  if (type === BPCHAR) return (text: string) => text.replace(/ +$/, '');
  return (text: string) =>
    INTEGERS.includes(type) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

export async function connect(connectionString: string): Promise<Connection> {
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS / 2,
    types: { getTypeParser: parserOf },
  });
  // A lost connection also fails the query that is waiting on it.
  client.on('error', () => {});
  await client.connect();
  await client.query(`begin read only; set local statement_timeout = ${PATIENCE_MS}; set local jit = off`);

  const rows: Connection['rows'] = async (text) =>
    (await client.query<(string | number | null)[]>({ text, rowMode: 'array' })).rows;
  return {
    rows,
    tables: async () =>
      z.array(Table).parse((await rows(TABLES)).map(([json]): unknown => JSON.parse(String(json)))),
    async withAllRules(table) {
      const about = async (text: string) =>
        (await client.query<[string]>({ text, values: [table.sqlName], rowMode: 'array' })).rows.flat();
      const partitions = z
        .array(Partition)
        .parse((await about(PARTITIONS)).map((json): unknown => JSON.parse(json)));
      const keys = [table, ...partitions].flatMap(({ foreignKeys }) => foreignKeys);
      // Hashes, and a default partition alone, take any row.
      const bounds = partitions.flatMap(({ bounds }) =>
        bounds && !bounds.includes('satisfies_hash') ? bounds : [],
      );
      return {
        ...table,
        foreignKeys: [
          ...new Map(keys.map((key) => [`${key.columns.join()} ${key.referencedTable}`, key])).values(),
        ],
        checks: [
          ...table.checks,
          ...(bounds.length > 0 ? [bounds.join(' OR ')] : []),
          ...(await about(HINDRANCES)),
        ],
      };
    },
    close: () => client.end(),
  };
}
