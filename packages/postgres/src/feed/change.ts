export const OPERATIONS = ['insert', 'update', 'delete', 'truncate', 'truncate_partition'] as const;

export type Operation = (typeof OPERATIONS)[number];

/** Row types by table name, for a feed whose tables are not declared. */
export type AnyTables = Record<string, Record<string, unknown>>;

/** A union that narrows on `table` and `operation`. */
export type Change<Tables = AnyTables> = {
  [Name in keyof Tables & string]: {
    /** A 64-bit integer. The same change has the same position when it is delivered again. */
    position: string;
    table: Name;
    /** When it was written, which is before it committed, in ISO 8601. */
    changedAt: string;
  } & (
    | { operation: 'insert'; old: null; new: Tables[Name] }
    | { operation: 'update'; old: Tables[Name]; new: Tables[Name] }
    | { operation: 'delete'; old: Tables[Name]; new: null }
    | { operation: 'truncate'; old: null; new: null }
    | { operation: 'truncate_partition'; old: null; new: null; partition: string }
  );
}[keyof Tables & string];

/** Any number that a double could fail to hold has sixteen digits, or an exponent of three. */
const LONG = /-?\d(?:[\d.]{15}|[\d.]*[eE][+-]?\d{3})/;
const MAY_ROUND = new RegExp(`[:,[\\s]${LONG.source}`);
const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;

/** `JSON.parse`, except that a number which it would round becomes a string. Node 20 gives a reviver no source text. */
export function parseRow(json: string | null): unknown {
  if (json === null) return null;
  if (!MAY_ROUND.test(json)) return JSON.parse(json);
  let inString = false;
  return JSON.parse(
    json.replace(TOKEN, (token) => {
      if (token === '"') inString = !inString;
      return inString || !LONG.test(token) || isExact(token) ? token : `"${token}"`;
    }),
  );
}

function isExact(token: string): boolean {
  const digits = (text: string): string => text.replace(/[eE].*|[-.]/g, '').replace(/^0+|(?<!0)0+$/g, '');
  const value = Number(token);
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER && digits(String(value)) === digits(token);
}
