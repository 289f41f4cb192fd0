import type { Entry, LoggedRoll, Roll, RollFilter } from '#shared/campaign/journal.ts';
import type { Luck } from '#shared/contract/play.ts';
import type { Connection } from './connection.ts';
import { paged, where } from './where.ts';

type Row = Omit<LoggedRoll, 'faces' | 'voided' | 'rerolled'> & {
  faces: string;
  voided: number;
  rerolled: number;
};

const INSERT = `INSERT INTO rolls VALUES (NULL, ${'?, '.repeat(20)}0, 0)`;

export function insertRoll(
  connection: Connection,
  { seq, at, round }: Pick<Entry, 'seq' | 'at' | 'round'>,
  roll: Roll,
): void {
  const { warband, subject, fighter, purpose, die, faces, modifier, total, table, result } = roll;
  const { source, excess, variance, run, pass, key, rerollOf } = roll;
  const about = [warband, subject, fighter, purpose];
  const thrown = [die, JSON.stringify(faces), modifier, total, table, result, source];
  connection
    .sql(INSERT)
    .run(seq, at, round, about, thrown, excess, variance, run, pass, key, rerollOf);
}

const matching = (filter: RollFilter) =>
  where([
    ['id = ?', filter.id],
    ['warband = ?', filter.warband],
    ['subject = ?', filter.subject],
    ['table_id = ?', filter.table],
    ['run = ?', filter.run],
    ['entry = ?', filter.entry],
  ]);

export function selectRolls(connection: Connection, filter: RollFilter): LoggedRoll[] {
  const [conditions, order] = [matching(filter), paged('id', filter)];
  return connection
    .sql<Row>(
      `SELECT id, entry, at, round, warband, subject, fighter, purpose, die, faces, modifier, total,
         table_id AS "table", result, source, excess, variance, run, pass, key,
         reroll_of AS rerollOf, struck OR undone AS voided,
         EXISTS (
           SELECT 1 FROM rolls later
           WHERE later.run = rolls.run AND later.pass = rolls.pass AND later.reroll_of = rolls.key
             AND later.id > rolls.id AND NOT (later.struck OR later.undone)
         ) AS rerolled
       FROM rolls ${conditions.sql} ${order.sql}`,
    )
    .all(...conditions.values, ...order.values)
    .map((row) => ({
      ...row,
      faces: JSON.parse(row.faces) as number[],
      voided: row.voided === 1,
      rerolled: row.rerolled === 1,
    }));
}

export function countRolls(connection: Connection, filter: RollFilter): number {
  const { sql, values } = matching(filter);
  return (
    connection.sql<{ n: number }>(`SELECT count(*) n FROM rolls ${sql}`).get(...values)?.n ?? 0
  );
}

export function selectLuck(connection: Connection): Luck[] {
  return connection
    .sql<Luck>(
      `SELECT warband, count(*) AS rolls, sum(excess / sqrt(variance)) / sqrt(count(*)) AS deviations
       FROM rolls NOT INDEXED WHERE warband IS NOT NULL AND variance > 0 AND NOT (struck OR undone)
       GROUP BY warband`,
    )
    .all();
}
