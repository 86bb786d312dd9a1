import { useItems } from '../../app/hooks'

/** Shows faintly what belongs in an empty slot. */
export const HintPicture = ({ item }: { item: string }) => (
  <img className="bw-hint-picture" src={useItems().iconOf(item)} alt="" />
)
