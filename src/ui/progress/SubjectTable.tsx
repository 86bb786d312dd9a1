import { useState } from 'react'
import { useItems } from '../../app/hooks'
import { splitKey, type Statistic, type Statistics } from '../../world/progress'
import { useDisplayName, useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { StackIcon } from '../widgets/ItemSlot'
import { Amount } from './Amount'

/** A row for each block, item or creature that has been counted. A column's heading sorts by it. */
export function SubjectTable({ columns, statistics }: { columns: readonly Statistic[]; statistics: Statistics }) {
  const { statistics: strings, boss } = useStrings()
  const displayName = useDisplayName()
  const items = useItems()
  const [order, setOrder] = useState(columns[0])
  const valueOf = (statistic: Statistic, subject: string) => statistics[`${statistic}:${subject}`] ?? 0
  const subjects = new Set(
    Object.keys(statistics)
      .map(splitKey)
      .flatMap(([statistic, subject]) => (subject && columns.includes(statistic) ? [subject] : [])),
  )
  if (subjects.size === 0) return <p className="bw-muted">{strings.none}</p>

  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} aria-sort={column === order ? 'descending' : undefined}>
              <Button tone="small" onClick={() => setOrder(column)}>
                {strings.columns[column]}
              </Button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...subjects]
          .sort((a, b) => valueOf(order, b) - valueOf(order, a) || a.localeCompare(b))
          .map((subject) => {
            // A creature may share its id with an item, as a chicken does.
            const egg = `${subject}_spawn_egg`
            const isCreature = columns.includes('mobs_killed')
            const icon = isCreature ? egg : subject
            return (
              <tr key={subject}>
                <th scope="row">
                  {items.names.includes(icon) && <StackIcon stack={{ item: icon, count: 1 }} />}
                  {isCreature ? boss.name(subject) : displayName(subject)}
                </th>
                {columns.map((column) => (
                  <td key={column}>
                    <Amount of={column} value={valueOf(column, subject)} />
                  </td>
                ))}
              </tr>
            )
          })}
      </tbody>
    </table>
  )
}
