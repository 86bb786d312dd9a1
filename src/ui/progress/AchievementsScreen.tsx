import { Fragment, useMemo, useState, type CSSProperties, type KeyboardEvent } from 'react'
import { useGameActions, useGameState, useItems } from '../../app/hooks'
import { nextInDirection } from '../../client/input/spatial'
import type { AchievementDefinition } from '../../world/progress'
import { ARROWS } from '../inventory/slotKeys'
import { useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { StackIcon } from '../widgets/ItemSlot'
import { Digits } from '../widgets/Digits'
import { layOutTree } from './layOutTree'
import { ProgressStyles } from './ProgressStyles'
import { useAchievements } from './useAchievements'

const box = (depth: number, lane: number, span = 0) =>
  ({ '--bw-depth': depth, '--bw-lane': lane, '--bw-span': span }) as CSSProperties

const scrollTo = (node: HTMLElement | null) => node?.scrollIntoView({ block: 'nearest', inline: 'nearest' })

function moveFocus(event: KeyboardEvent) {
  const { code, target, currentTarget: tree } = event
  const direction = ARROWS[code]
  if (!direction) return
  event.preventDefault()
  nextInDirection(target as Element, direction, [...tree.querySelectorAll('button')], tree)?.focus()
}

/** The tree, and a card for the achievement that is pointed at, touched or in focus. */
export function AchievementsScreen() {
  const { achievements: strings, done } = useStrings()
  const { back } = useGameActions()
  const { iconOf } = useItems()
  const all = useAchievements()
  const earned = useGameState(({ player }) => player.achievements)
  const { places, lanes, depths } = useMemo(() => layOutTree(all), [all])

  const stateOf = ({ name, parent }: AchievementDefinition) =>
    earned.includes(name) ? 'earned' : !parent || earned.includes(parent) ? 'open' : 'locked'
  const [next] = useState(() => {
    const tipOf = ({ name }: AchievementDefinition) => places.get(name)!.tip
    return all.filter((one) => stateOf(one) === 'open').sort((a, b) => tipOf(b) - tipOf(a))[0] ?? all[0]
  })
  const [chosen, choose] = useState(next)

  return (
    <Dialog label={strings.title} className="bw-panel bw-achievements">
      <ProgressStyles />
      <h2>
        {strings.title} <Digits>{`${all.filter((one) => stateOf(one) === 'earned').length}/${all.length}`}</Digits>
      </h2>
      <div className="bw-scroller">
        <div className="bw-tree" style={box(depths, lanes)} onKeyDown={moveFocus}>
          {all.map((one) => {
            const { depth, lane } = places.get(one.name)!
            const from = places.get(one.parent ?? '')?.lane
            const state = stateOf(one)
            const point = () => choose(one)
            return (
              <Fragment key={one.name}>
                {from !== undefined && (
                  <i
                    data-state={state}
                    data-rises={lane < from}
                    style={box(depth, Math.min(from, lane), Math.abs(from - lane))}
                  />
                )}
                <button
                  type="button"
                  className="bw-slot"
                  style={box(depth, lane)}
                  aria-label={`${one.title}. ${one.text}. ${strings.states[state]}`}
                  aria-current={one.name === chosen.name}
                  data-state={state}
                  {...(one.name === next.name && { 'data-autofocus': true, ref: scrollTo })}
                  onPointerMove={point}
                  onFocus={point}
                  onClick={point}
                >
                  <StackIcon stack={{ item: one.icon, count: 1 }} />
                </button>
              </Fragment>
            )
          })}
        </div>
      </div>
      <footer>
        <div className="bw-deed" data-state={stateOf(chosen)}>
          <img src={iconOf(chosen.icon)} alt="" />
          <p>
            <b>{chosen.title}</b> <small>{strings.states[stateOf(chosen)]}</small>
            <br />
            {chosen.text}
          </p>
        </div>
        <Button tone="primary" onClick={back}>
          {done}
        </Button>
      </footer>
    </Dialog>
  )
}
