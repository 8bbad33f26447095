import { compareKeys } from '@sweepfence/core';

/** Seeded choices, so that a shape gives the same keys on every machine. */
class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A Weyl sequence through the finaliser of MurmurHash3. */
  fraction(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** Zipf's law: the nth value comes up about 1/n as often as the first. */
  skewed(count: number): number {
    return Math.floor((count + 1) ** this.fraction()) - 1;
  }

  pick(items: readonly string[]): string {
    return items[this.below(items.length)]!;
  }

  text(alphabet: readonly string[], length: number): string {
    return Array.from({ length }, () => this.pick(alphabet)).join('');
  }

  hex(length: number): string {
    return this.text(HEX, length);
  }

  uuid(): string {
    return `${this.hex(8)}-${this.hex(4)}-4${this.hex(3)}-${this.pick(['8', '9', 'a', 'b'])}${this.hex(3)}-${this.hex(12)}`;
  }

  word(words = WORDS): string {
    return words[this.skewed(words.length)]!;
  }
}

const span = (first: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => String.fromCodePoint(first.codePointAt(0)! + index));
const pad = (value: number, length: number): string => String(value).padStart(length, '0');
const time = (share: number, days: number): Date => new Date(Date.UTC(2022, 2, 14) + share * days * 86_400_000);
const day = (share: number, days: number): string => time(share, days).toISOString().slice(0, 10);

const DIGITS = span('0', 10);
const HEX = [...DIGITS, ...span('a', 6)];
const BASE36 = [...DIGITS, ...span('a', 26)];
const BASE62 = [...BASE36, ...span('A', 26)];
const CROCKFORD = [...DIGITS, ...span('A', 26).filter((letter) => !'ILOU'.includes(letter))];
const [CJK, HANGUL, CYRILLIC, EMOJI] = [span('一', 20_000), span('가', 11_172), span('а', 32), span('🌀', 700)];
const WORDS = `report invoice photo final draft scan contract budget meeting notes summary team project plan review
  annual client design logo banner holiday family receipt statement order quote letter resume slides video audio backup
  export import data sales market north south east west kitchen garden office window yellow zebra update version test
  user guide journal event agenda proposal timeline handbook minutes payroll inventory newsletter`.split(/\s+/);

/** Returns the key of the object with this index, of `count`. */
type Shape = (dice: Dice, count: number) => (index: number) => string;

function tenants(dice: Dice, count: number): string[] {
  return Array.from({ length: count }, () => dice.uuid());
}

const COMMON = {
  hex: (dice) => () => dice.hex(32),
  uuid: (dice) => () => `uploads/${dice.uuid()}.jpg`,
  base64: (dice) => {
    const alphabet = [...BASE62, '-', '_'];
    return () => dice.text(alphabet, 22);
  },
  ulid: (dice, count) => (index) => {
    const digits = Math.floor(time(index / count, 700).getTime())
      .toString(32)
      .padStart(10, '0');
    return digits.replace(/./g, (digit) => CROCKFORD[Number.parseInt(digit, 32)]!) + dice.text(CROCKFORD, 16);
  },
  dates: (dice, count) => (index) => `logs/${day(index / count, 1000).replaceAll('-', '/')}/${dice.uuid()}.json`,
  timestamps: (dice, count) => (index) => `events/${time(index / count, 90).toISOString()}-${dice.hex(6)}`,
  padded: () => (index) => `files/${pad(index + 1, 12)}.bin`,
  unpadded: () => (index) => `attachments/${index + 1}/original.png`,
  'huge tenant': (dice) => {
    const ids = tenants(dice, 2000);
    return () => `tenants/${dice.below(10) ? ids[0] : dice.pick(ids)}/files/${dice.uuid()}`;
  },
  'even tenants': (dice) => {
    const ids = tenants(dice, 80);
    return () => `${dice.pick(ids)}/documents/${dice.hex(24)}.pdf`;
  },
  'long prefix': (dice) => () => `${'company/production/eu-west-1/application/'.repeat(6)}${dice.hex(20)}`,
  cjk: (dice) => () => `文件/${dice.text(CJK, 2 + dice.below(6))}.pdf`,
  cyrillic: (dice) => () => `документы/${dice.text(CYRILLIC, 5 + dice.below(8))}.docx`,
  emoji: (dice) => () => `${dice.text(EMOJI, 4)}.png`,
  words: (dice) => () => `${dice.word()} ${dice.word()} ${dice.word()} (${dice.below(500)}).pdf`,
  deep: (dice) => () => `${Array.from({ length: 2 + dice.below(6) }, () => dice.word()).join('/')}/${dice.hex(6)}.txt`,
  sharded: (dice) => () => dice.text(BASE36, 28).replace(/^(..)(..)/, '$1/$2/$1$2'),
  outliers: (dice) => {
    const far = ['!readme', '_collector-fence/0000000000000001.json', 'zz/old.tar', '索引'];
    return (index) => far[index] ?? `media/originals/${dice.hex(32)}`;
  },
  mixture: (dice, count) => (index) =>
    dice.pick([
      `avatars/${index}.png`,
      `blobs/${dice.hex(40)}`,
      `exports/${day(index / count, 400)}/${dice.hex(8)}.csv`,
      `共有/${dice.text(CJK, 4)}`,
    ]),
  'video segments': (dice) => {
    const ids = Array.from({ length: 5000 }, () => dice.text(BASE62, 11));
    return (index) =>
      `hls/${ids[Math.floor(index / 1800) % ids.length]}/${[360, 720, 1080][index % 3]}p/segment${Math.floor(index / 3)}.ts`;
  },
  cameras: (dice) => (index) =>
    `${dice.word()}@example.com/DCIM/${dice.pick(['IMG_', 'DSC', 'Screenshot '])}${pad(index, 6)}.JPG`,
} satisfies Record<string, Shape>;

/** These show how the lister does on keys that it has not met. Do not tune it to them. */
const HELD_OUT = {
  hive: (dice, count) => (index) => {
    const [year, month, date, hour] = time(index / count, 200)
      .toISOString()
      .split(/[-T:]/);
    return `warehouse/year=${year}/month=${month}/day=${date}/hour=${hour}/part-${dice.hex(8)}.parquet`;
  },
  'skewed users': (dice) => () => `users/${1 + dice.skewed(50_000)}/${dice.word()}-${dice.text(BASE62, 10)}.jpg`,
  'epoch millis': (dice) => () => `${time(Math.sqrt(dice.fraction()), 900).getTime()}-${dice.word()}.png`,
  'map tiles': (dice) => () => {
    const zoom = 14 - dice.skewed(8);
    return `tiles/${zoom}/${dice.below(2 ** zoom)}/${dice.below(2 ** zoom)}.png`;
  },
  registry: (dice) => () => dice.hex(64).replace(/^../, 'docker/registry/v2/blobs/sha256/$&/$&') + '/data',
  'monthly uploads': (dice) => () => {
    const month = day(Math.sqrt(dice.fraction()), 1700).slice(0, 7).replace('-', '/');
    return `wp-content/uploads/${month}/${dice.word()}-${dice.below(900)}-${dice.pick(['150x150', '1024x768'])}.jpg`;
  },
  'skewed projects': (dice) => {
    const ids = Array.from({ length: 600 }, () => dice.text(BASE36, 20));
    return () => `${dice.word(ids)}/${dice.pick(['avatars', 'private', 'public'])}/${dice.uuid()}`;
  },
  'many scripts': (dice) => () => dice.text([BASE62, CYRILLIC, HANGUL, CJK, EMOJI][dice.below(5)]!, 6),
  'partitioned ids': () => (index) => `photos/${pad(index, 9).replace(/(...)/g, '$1/')}original/photo.jpg`,
} satisfies Record<string, Shape>;

const SHAPES = { ...COMMON, ...HELD_OUT };

export type KeyShape = keyof typeof SHAPES;
export const KEY_SHAPES = Object.keys(SHAPES) as KeyShape[];
export const HELD_OUT_SHAPES = Object.keys(HELD_OUT) as KeyShape[];

/** Exactly `count` different keys, in byte order. */
export function generateKeys(shape: KeyShape, count: number, seed = 1): string[] {
  const keyOf = (SHAPES[shape] as Shape)(new Dice(seed), count);
  const keys = new Set<string>();
  for (let index = 0; keys.size < count; index++) keys.add(keyOf(index));
  return [...keys].sort(compareKeys);
}
