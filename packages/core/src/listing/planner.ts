import type { ListPage } from '../provider.js';
import { inventBound } from './bounds.js';
import { Budget } from './budget.js';
import { Lane } from './lane.js';
import { countThrough } from './order.js';
import type { RangeListing, RangePage } from './range.js';
import { type Outlook, Survey, T } from './survey.js';

interface Cut {
  readonly pages: number;
  readonly bound?: string;
  readonly probe?: boolean;
}

interface Plan {
  readonly survey: Survey;
  origin?: string | undefined;
  limit?: number | undefined;
  streak: number;
  outlook?: Outlook | undefined;
  cut?: Cut | undefined;
}

/** Decides where lanes are cut and how much each request asks for. No decision here can lose a key. */
export class Planner {
  readonly #prefix: string;
  readonly #splits: boolean;
  readonly #budget: Budget;
  readonly #plans = new Map<Lane, Plan>();
  readonly first: Lane;

  constructor({ prefix, ranges, versions }: RangeListing, splits: boolean) {
    this.#prefix = prefix;
    this.#splits = splits;
    this.#budget = new Budget(ranges.length);
    this.#budget.spend();
    this.first = new Lane(ranges, versions);
    this.#plans.set(this.first, { survey: new Survey(prefix), streak: 0 });
    this.#review(this.first);
  }

  limit(lane: Lane): number | undefined {
    return this.#plans.get(lane)?.limit;
  }

  accept(lane: Lane, reply: ListPage, seenAt: number): RangePage[] {
    const plan = this.#plans.get(lane)!;
    const budget = this.#budget;
    const pages = lane.accept(reply, seenAt);
    const done = lane.ranges.length === 0;
    if (done || plan.limit) budget.recordPart(countThrough(reply.objects, lane.stop));
    else budget.recordFull(reply.objects.length);

    if (done) {
      this.#plans.delete(lane);
      const [page] = pages;
      if (!page || page.objects.length > 0 || page.after !== plan.origin) return pages;
      const lower = [...this.#plans.keys()].find((other) => other.absorb(page));
      if (!lower) return pages;
      this.#plans.get(lower)!.survey.missed(page.after);
      this.#review(lower);
      return [];
    }
    if (!this.#splits) return pages;
    const limited = plan.limit !== undefined;
    plan.limit = undefined;
    if (!limited) plan.streak++;
    plan.survey.learn(reply.objects);
    this.#review(lane);
    const keys = plan.outlook?.keys ?? Infinity;
    if (
      !limited &&
      lane.stop !== null &&
      lane.ranges.length === 1 &&
      keys < T.lim! * budget.pageSize &&
      budget.left >= 1
    ) {
      budget.spend();
      plan.limit = Math.ceil(keys * T.lm! + budget.pageSize / 20);
    }
    return pages;
  }

  split(): Lane | undefined {
    if (!this.#splits || this.#budget.left < 1) return undefined;
    let best: [Lane, Plan] | undefined;
    for (const entry of this.#plans) if ((entry[1].cut?.pages ?? 0) > (best?.[1].cut?.pages ?? 0)) best = entry;
    if (!best) return undefined;
    const [lane, plan] = best;
    const { bound, probe } = plan.cut!;
    const upper = bound === undefined ? lane.halve() : lane.cut(bound);
    const upperPlan: Plan = { survey: plan.survey.branch(), origin: bound, streak: probe ? plan.streak : 0 };
    this.#budget.spend();
    if (probe && this.#budget.left >= 1) {
      this.#budget.spend();
      upperPlan.limit = T.probe;
    }
    this.#plans.set(upper, upperPlan);
    this.#review(lane);
    this.#review(upper);
    return upper;
  }

  #review(lane: Lane): void {
    const plan = this.#plans.get(lane)!;
    plan.outlook = plan.survey.outlook(lane.stop);
    plan.cut = this.#choose(lane, plan);
  }

  #choose(lane: Lane, { outlook, streak }: Plan): Cut | undefined {
    if (lane.ranges.length > 1) return { pages: lane.ranges.length * 1000 };
    if (!outlook) return undefined;
    const { pageSize } = this.#budget;
    const pages = outlook.keys / pageSize;
    const cutAt = (text: readonly number[] | undefined): string | undefined => {
      const bound = text && inventBound(this.#prefix, text);
      return bound !== undefined && lane.canCut(bound) ? bound : undefined;
    };
    if (lane.stop === null || streak >= T.streak!) {
      const bound = cutAt(outlook.edge);
      if (bound) return { bound, probe: true, pages: lane.stop === null ? Infinity : Math.max(pages, streak * 2) };
    }
    if (pages < T.min! + 1) return undefined;
    const bound = cutAt(outlook.at((Math.ceil(pages / 2) - T.margin!) * pageSize));
    return bound === undefined ? undefined : { bound, pages };
  }
}
