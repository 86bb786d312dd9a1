import type { Obstacle } from '../../client/uiState'

/** Each looks only at the first sentence, since an operator's own words may follow it. */
const SIGNS: readonly [Obstacle, RegExp][] = [
  ['name', /^("|The name |An operator has released)/],
  ['invite', /^[^.:]*needs an invite/],
  ['banned', /^[^.:]*(banned|allow-list)/],
  ['kicked', /^[^.:]*kicked/],
  ['replaced', /^[^.:]*from somewhere else/],
  ['full', /^[^.:]*is full/],
  ['version', /^[^.:]*(older|differ in their) version/],
  ['plugins', /^[^.:]*needs plugins/],
]

/** What kind of refusal a server's reason is. It only chooses the next step to offer: the reason is always shown. */
export const obstacleOf = (reason: string): Obstacle => SIGNS.find(([, sign]) => sign.test(reason))?.[0] ?? 'other'
