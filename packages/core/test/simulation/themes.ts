export interface Theme {
  /** Where faults and interludes gather: the odds on each side of these effects. */
  odds: Record<string, number>;
  /** The odds at every other effect. */
  otherOdds?: number;
  /** What happens, and how often. */
  actions: Partial<Record<Action, number>>;
}

export type Action = keyof typeof ANY | 'lateRestore';

const APPLICATION = { addFile: 0.3, upload: 0.5, rewrite: 1, intent: 0.7, attach: 2, unguardedAttach: 1, detach: 1 };
const ALONE = { ...APPLICATION, wait: 0.5, pass: 3, stoppedPass: 0.3, restart: 0.7, takeover: 0.2 };
const ANY = { ...ALONE, takeover: 0.7, copy: 3, copyPass: 2, restore: 0.6, rescue: 0.3, briefUse: 0.2 };

const CLAIM = {
  lock: 0.08,
  commit: 0.12,
  'create claim': 0.2,
  'create objection': 0.3,
  'list fence': 0.05,
  purge: 0.05,
};
const SWEEP = {
  known: 0.1,
  recheck: 0.15,
  stat: 0.1,
  condemn: 0.15,
  'read row': 0.1,
  'prepare delete': 0.2,
  delete: 0.2,
};

/** An even mix of everything seldom meets a narrow race, so most schedules crowd around one part of the protocol. */
export const THEMES = {
  anything: { odds: {}, otherOdds: 0.025, actions: ANY },
  siblings: { odds: CLAIM, actions: { pass: 5, restart: 3, takeover: 1, attach: 1 } },
  writers: { odds: SWEEP, actions: { ...ALONE, pass: 1, rewrite: 2, intent: 2 } },
  rewrites: {
    odds: { recheck: 0.3, stat: 0.3, condemn: 0.2, delete: 0.2 },
    actions: { rewrite: 3, wait: 3, intent: 0.5 },
  },
  lateDeletes: { odds: { delete: 0.5, settle: 0.4, condemn: 0.1 }, actions: { attach: 3, intent: 1 } },
  slowLife: {
    odds: {},
    actions: { briefUse: 2, upload: 1, rewrite: 2, unguardedAttach: 2, detach: 2, addFile: 2, attach: 0.5 },
  },
  copies: { odds: CLAIM, actions: ANY },
  forks: { odds: { commit: 0.25, 'create claim': 0.4 }, actions: { copy: 4, copyPass: 2, pass: 1, restart: 0.3 } },
  duels: { odds: { commit: 0.1, 'create claim': 0.4 }, actions: { rescue: 3, copyPass: 3, takeover: 0.5, attach: 1 } },
  rivalSweeps: { odds: SWEEP, actions: { ...ANY, copyPass: 8 } },
  handovers: {
    odds: { 'prepare delete': 0.6, 'read row': 0.2 },
    actions: { restore: 3, lateRestore: 2, copy: 1, detach: 1, attach: 1 },
  },
  large: {
    odds: { list: 0.05, known: 0.05, recheck: 0.2, 'prepare delete': 0.03 },
    actions: { ...ALONE, stoppedPass: 2 },
  },
} satisfies Record<string, Theme>;

/** Takeovers are few, so every theme crowds around them. */
export const TAKEOVER_ODDS: Record<string, number> = { ...CLAIM, commit: 0.2 };
