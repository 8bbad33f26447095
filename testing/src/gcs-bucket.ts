import type { Answer } from './http.js';

export interface Generation {
  name: string;
  generation: number;
  body: Buffer;
  timeCreated: string;
  timeDeleted?: string;
  contentType?: string;
  metadata?: Record<string, string>;
  temporaryHold?: boolean;
  /** A predefined ACL's name. */
  acl?: string;
}

export interface BucketSettings {
  name: string;
  versioning?: { enabled?: boolean };
  iamConfiguration?: { uniformBucketLevelAccess?: { enabled?: boolean } };
}

export function json(value: unknown, status = 200): Answer {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

export function gcsError(code: number, reason: string, message = reason): Answer {
  return json({ error: { code, message, errors: [{ domain: 'global', reason, message }] } }, code);
}

export class Refusal extends Error {
  readonly answer: Answer;

  constructor(...problem: Parameters<typeof gcsError>) {
    super(problem[1]);
    this.answer = gcsError(...problem);
  }
}

const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** The objects of one bucket, under the rules of the JSON API's documentation. */
export class GcsBucket {
  readonly settings: BucketSettings;
  readonly #names = new Map<string, Generation[]>();
  #generation = Date.now() * 1000;

  constructor(settings: BucketSettings) {
    this.settings = settings;
  }

  /** The live object, unless a generation is named. */
  find(name: string, generation: string | null): Generation {
    const found = this.#names
      .get(name)
      ?.find((each) => (generation ? each.generation === +generation : !each.timeDeleted));
    if (!found) throw new Refusal(404, 'notFound', `No such object: ${this.settings.name}/${name}`);
    return found;
  }

  /** Generation 0 stands for no live object. */
  require(name: string, query: URLSearchParams): Generation | undefined {
    const live = this.#names.get(name)?.find((each) => !each.timeDeleted);
    const wanted = query.get('ifGenerationMatch');
    if (wanted !== null && Number(wanted) !== (live?.generation ?? 0)) throw new Refusal(412, 'conditionNotMet');
    return live;
  }

  insert(object: Omit<Generation, 'generation' | 'timeCreated'>, query: URLSearchParams): Generation {
    const { name } = object;
    if (/[\r\n]/.test(name) || Buffer.byteLength(name) > 1024) throw new Refusal(400, 'invalid', 'Invalid object name');
    const live = this.require(name, query);
    if (live) this.remove(live, false);
    const made = { ...object, generation: ++this.#generation, timeCreated: new Date().toISOString() };
    this.#names.set(name, [...(this.#names.get(name) ?? []), made]);
    return made;
  }

  remove(object: Generation, forGood: boolean): void {
    if (object.temporaryHold) throw new Refusal(403, 'objectUnderActiveHold', `${object.name} is under a hold`);
    if (!forGood && this.settings.versioning?.enabled) object.timeDeleted = new Date().toISOString();
    else this.#names.set(object.name, this.#names.get(object.name)?.filter((each) => each !== object) ?? []);
  }

  /** By name, and then by rising generation. `startOffset` is inclusive. */
  list(query: URLSearchParams, pageSize: number): { items: Generation[]; nextPageToken?: string } {
    const [prefix, start, token] = [query.get('prefix') ?? '', query.get('startOffset') ?? '', query.get('pageToken')];
    const [lastName, lastGeneration] = JSON.parse(token ? Buffer.from(token, 'base64').toString() : '["",0]') as [
      string,
      number,
    ];
    const rest = [...this.#names.keys()]
      .filter((name) => name.startsWith(prefix) && byBytes(name, start) >= 0)
      .sort(byBytes)
      .flatMap((name) => this.#names.get(name) ?? [])
      .filter(({ name, generation }) => (byBytes(name, lastName) || generation - lastGeneration) > 0);
    // Noncurrent generations use up the page even when they are left out, so pages can be short or empty.
    const page = rest.slice(0, pageSize);
    const last = rest.length > pageSize ? page.at(-1) : undefined;
    return {
      items: page.filter(({ timeDeleted }) => !timeDeleted || query.get('versions') === 'true'),
      nextPageToken: last && Buffer.from(JSON.stringify([last.name, last.generation])).toString('base64'),
    };
  }
}
