// A plugin as it was written for the first release. Every later one must run it unchanged.
export default function (api) {
  const { schema } = api
  const rings = {
    name: 'first__rings',
    tag: 'first__gongs',
    schema: schema.count,
    initial: 0,
    describe: (times) => ({ times }),
  }
  api.block({
    name: 'first__gong',
    properties: { worn: ['no', 'yes'] },
    textures: 'gold_block',
    tags: [rings.tag],
    use: () => true,
  })
  api.item({ name: 'first__mallet', icon: 'stick' })
  api.recipe({ result: 'first__mallet', ingredients: ['stick', 'first__gong'] })
  api.effect({ name: 'first__calm', colour: 0x33aa55 })
  api.enchantment({ name: 'first__ringing', maxLevel: 2, weight: 1, power: [1, 10, 20], fits: () => false })
  api.achievement({ name: 'first__rung', icon: 'first__gong', title: 'Rung', text: 'Ring a gong' })
  api.blockEntity(rings)
  api.blocks('first__gong', {
    onUse: (world, position) => world.blockEntities.set(rings, position, world.blockEntities.get(rings, position) + 1),
  })
  api.entity({
    name: 'first__echo',
    build: { width: 0.3, height: 0.3, stepHeight: 0 },
    components: { fadesAt: schema.count },
  })
  api.stage({
    name: 'first__far_gongs',
    create:
      ({ state }) =>
      (column) =>
        column.x >= 8192 && column.set(column.x, 250, column.z, state('first__gong')),
  })
}
