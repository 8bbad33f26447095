import type { ListPage } from '../provider.js';
import type { Text } from './alphabet.js';
import { inventBound } from './bounds.js';
import { Budget } from './budget.js';
import { Lane } from './lane.js';
import { countThrough } from './order.js';
import type { KeyRange, RangeListing, RangePage } from './range.js';
import { Survey } from './survey.js';

/** A request for this share of a page shows how the keys are laid out, in little more than a round trip. */
const PROBE_SHARE = 1 / 20;
/** A larger page takes so long that every new lane starts with a probe, to be cut again the sooner. */
const QUICK_PAGE = 1000;
/** A lane that has listed this many pages may hold more than its forks account for. */
const PAGES_TO_EXPLORE = 3;
/** A given range may hold any number of keys, and a cut between two of them cannot miss. So those come early. */
const PAGES_PER_RANGE = 1000;

interface Cut {
  /** Absent for a lane with several ranges, which parts between them. */
  readonly bound?: string;
  /** About how many pages the lane has left. The longest lane is cut first. */
  readonly pages: number;
  /** Nothing is known of what lies above the bound. */
  readonly explores?: boolean;
}

interface Plan {
  readonly survey: Survey;
  /** The bound at which the lane was cut off. */
  readonly origin?: string | undefined;
  fullPages: number;
  /** What to ask for: a probe, the rest if that seems to be under a page, or a whole page after that proved wrong. */
  next: 'probe' | 'rest' | 'page';
  limit?: number | undefined;
  /** How many keys the request under way will bring. */
  awaited: number;
  cut?: Cut | undefined;
}

/** Decides where lanes are cut and how much each request asks for. A wrong guess here costs time, never a key. */
export class Planner {
  readonly first: Lane;
  readonly #prefix: string;
  readonly #splits: boolean;
  readonly #budget: Budget;
  readonly #plans = new Map<Lane, Plan>();

  constructor({ prefix, ranges, versions }: RangeListing, splits: boolean) {
    this.#prefix = prefix;
    this.#splits = splits;
    this.#budget = new Budget(ranges.length);
    this.first = new Lane(ranges, versions);
    this.#open(this.first, { survey: new Survey(prefix), fullPages: 0, next: 'page', awaited: 0 });
  }

  /** Call this once before each request, for its limit. */
  prepare(lane: Lane): number | undefined {
    if (!this.#splits) return undefined;
    const plan = this.#plans.get(lane)!;
    const wish = this.#wishedLimit(lane, plan);
    plan.limit = wish !== undefined && this.#budget.trySpend() ? wish : undefined;
    plan.awaited = plan.limit ?? this.#budget.pageSize;
    this.#review(lane, plan);
    return plan.limit;
  }

  /** The pages that this reply completes. */
  accept(lane: Lane, reply: ListPage, seenAt: number): RangePage[] {
    const pages = lane.accept(reply, seenAt);
    if (!this.#splits) return pages;
    const plan = this.#plans.get(lane)!;
    const limited = plan.limit !== undefined;
    this.#budget.record({ objects: countThrough(reply.objects, lane.stop), limited, last: lane.done });
    plan.survey.learn(reply.objects);
    if (lane.done) {
      this.#plans.delete(lane);
      return pages.filter((page) => !this.#folds(page, plan));
    }
    if (!limited) plan.fullPages++;
    plan.next = limited && plan.next !== 'probe' ? 'page' : 'rest';
    plan.awaited = 0;
    this.#review(lane, plan);
    return pages;
  }

  /** A new lane, cut from the longest one, if that is worth a request and the budget has one. */
  split(): Lane | undefined {
    const longest = this.#budget.left >= 1 ? this.#longest() : undefined;
    if (!longest) return undefined;
    const { lane, plan, cut } = longest;
    const upper = lane.cut(cut.bound);
    const probes = cut.explores || (cut.bound !== undefined && this.#budget.pageSize > QUICK_PAGE);
    this.#open(upper, {
      survey: plan.survey.branch(),
      origin: cut.bound,
      fullPages: cut.explores ? plan.fullPages : 0,
      next: probes ? 'probe' : 'page',
      awaited: 0,
    });
    this.#review(lane, plan);
    return upper;
  }

  /** Offers the upper part of the longest lane, if it has at least this many pages, and forgets it if it is taken. */
  offer(pages: number, take: (ranges: readonly KeyRange[]) => boolean): void {
    const longest = this.#longest();
    if (!longest || longest.cut.pages < pages) return;
    const { lane, plan, cut } = longest;
    // With every slot taken no lane explores, so a cut that waited for one would block all offers for good.
    if (cut.explores && plan.fullPages < PAGES_TO_EXPLORE) return;
    if (!take(lane.above(cut.bound))) return;
    lane.cut(cut.bound);
    this.#review(lane, plan);
  }

  #open(lane: Lane, plan: Plan): void {
    this.#budget.trySpend();
    this.#plans.set(lane, plan);
    if (this.#splits) this.#review(lane, plan);
  }

  /** A cut that found nothing goes back to the lane below it. */
  #folds(page: RangePage, { origin }: Plan): boolean {
    return (
      page.objects.length === 0 && page.after === origin && [...this.#plans.keys()].some((lane) => lane.absorb(page))
    );
  }

  /** A lane that is nearly done asks for what it should need and a margin, since more would be thrown away. */
  #wishedLimit(lane: Lane, { survey, next }: Plan): number | undefined {
    const { pageSize } = this.#budget;
    const probe = Math.ceil(pageSize * PROBE_SHARE) + 1;
    if (next === 'probe') return probe;
    if (next === 'page' || lane.stop === null || lane.ranges.length > 1) return undefined;
    const limit = Math.ceil(1.25 * (survey.forecast(lane.stop)?.keys ?? Infinity)) + probe;
    return limit < 0.9 * pageSize ? limit : undefined;
  }

  #longest(): { lane: Lane; plan: Plan; cut: Cut } | undefined {
    let longest: { lane: Lane; plan: Plan; cut: Cut } | undefined;
    for (const [lane, plan] of this.#plans) {
      if (plan.cut && plan.cut.pages > (longest?.cut.pages ?? 0)) longest = { lane, plan, cut: plan.cut };
    }
    return longest;
  }

  #review(lane: Lane, plan: Plan): void {
    plan.cut = lane.ranges.length > 1 ? { pages: PAGES_PER_RANGE * lane.ranges.length } : this.#cutByKey(lane, plan);
  }

  #cutByKey(lane: Lane, { survey, fullPages, awaited }: Plan): Cut | undefined {
    const forecast = survey.forecast(lane.stop);
    const { pageSize } = this.#budget;
    if (!forecast || pageSize === 0) return undefined;
    const pages = forecast.keys / pageSize;
    if (lane.stop === null || fullPages >= PAGES_TO_EXPLORE) {
      const bound = this.#boundAt(lane, forecast.edge);
      // Most of a bucket may lie behind its open end, so that comes first.
      const guess = lane.stop === null ? Infinity : Math.max(pages, 2 * fullPages);
      if (bound) return { bound, pages: guess, explores: true };
    }
    if (forecast.keys < pageSize + 1.5 * Math.min(pageSize, QUICK_PAGE)) return undefined;
    // A little short of a whole number of pages, so that the lower lane's last page is nearly full.
    const lowerPages = pages < 4 ? pages / 2 : Math.ceil(pages / 2) - 0.15;
    const bound = this.#boundAt(lane, forecast.after(Math.max(lowerPages * pageSize, 0.85 * awaited)));
    return bound ? { bound, pages } : undefined;
  }

  #boundAt(lane: Lane, text: Text | undefined): string | undefined {
    const bound = text && inventBound(this.#prefix, text);
    return bound && lane.canCut(bound) ? bound : undefined;
  }
}
