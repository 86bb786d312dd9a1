import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { Components, DataOf } from '../../sim/entities/Entity'
import type { Vec3 } from '../../world/coords'
import type { Traits } from '../../world/entityLook'
import { creature, type Creature, type CreatureType, type Habit, type Kind } from '../creatures/kind'
import type { Mind } from '../creatures/Mind'
import { BREEDING, breedsOn, court, followParent, isInLove } from '../creatures/parts/breeding'
import { followFood } from '../creatures/parts/feeding'
import { idle, panic, wasHurt } from '../creatures/parts/roaming'
import { also, selector } from '../creatures/tree'

const STOCK = { ...BREEDING, coat: v.string() }
type Stock = typeof STOCK

export const PASTURES = ['plains', 'forest', 'birch_forest', 'taiga', 'savanna', 'swamp', 'jungle', 'mountains']
const COLD_LANDS = ['taiga', 'tundra', 'mountains']
/** The chance that one in a cold land has the hardy coat, and that one elsewhere has. */
const [HARDY_IN_COLD, HARDY_ELSEWHERE] = [0.8, 0.12]

interface Breed<C extends Components> extends Pick<
  Kind<Stock & C>,
  'name' | 'size' | 'health' | 'speed' | 'gait' | 'drops' | 'habitats'
> {
  /** The last is the hardy one. */
  coats: readonly [string, string, string]
  /** It follows these, and breeds on them. */
  foods: readonly string[]
  components: C
  create(world: LivingWorld): DataOf<C>
  inherit?(a: Creature<C>, b: Creature<C>, world: LivingWorld): Partial<DataOf<C>>
  /** It sees to this in each thought, whatever else it does. */
  reflex?(mind: Mind<C>): void
  /** How it feeds when it is left alone. */
  forage: Habit<C>
  /** What its figure and scripts are told, beside its coat. */
  traits?(self: Creature<C>): Traits
}

type LivestockType<C extends Components> = CreatureType<Stock & C> & { register: BehaviourFeature }

/** A farm animal: it flees, breeds, follows its food and its parents, forages and strolls, in that order. */
export function livestock<C extends Components>(definition: Breed<C>) {
  const { coats, foods, components, create, inherit, reflex, forage, traits, ...kind } = definition as unknown as Breed<
    Record<never, never>
  >

  function coatAt(world: LivingWorld, { x, z }: Vec3) {
    const isCold = COLD_LANDS.includes(world.biomeAt(Math.floor(x), Math.floor(z)))
    return coats[world.random.chance(isCold ? HARDY_IN_COLD : HARDY_ELSEWHERE) ? 2 : world.random.int(0, 1)]
  }

  const type = creature<Stock>({
    ...kind,
    group: 'animal',
    experience: [1, 3],
    components: { ...STOCK, coat: v.picklist(coats) as unknown as Stock['coat'], ...components },
    create: (world, position) => ({ coat: coatAt(world, position), ...create(world) }),
    brain: selector(
      also((mind) => {
        if (wasHurt(mind, 5)) mind.stance = 'fleeing'
        reflex?.(mind)
      }),
      panic(),
      court<Stock>((a, b, world) => ({ coat: world.random.pick([a, b]).coat, ...inherit?.(a, b, world) })),
      followFood(foods),
      followParent,
      forage,
      idle(),
    ),
    look: (self) => ({ traits: { coat: self.coat, isYoung: self.grownAt !== undefined, ...traits?.(self) } }),
    describe: (self) => ({
      coat: self.coat,
      isKept: Boolean(self.isKept),
      isInLove: isInLove(self),
      ...traits?.(self),
    }),
  })

  const register: BehaviourFeature = (api) => {
    api.entity(type)
    breedsOn(api, type, foods)
  }
  return Object.assign(type, { register }) as unknown as LivestockType<C>
}
