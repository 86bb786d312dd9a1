/** In pixels. A smaller move is always believed. */
const SUSPICIOUS = 400
/** A hand speeds up gradually, so a move is believed if its neighbour is at least this share of it. */
const PLAUSIBLE_SHARE = 0.15

type Move = readonly [x: number, y: number]

const continues = (a: Move, b: Move) => a[0] * b[0] + a[1] * b[1] >= PLAUSIBLE_SHARE * (a[0] ** 2 + a[1] ** 2)

/** Drops the lone huge jumps that browsers sometimes report under pointer lock, and keeps real fast turns. */
export class SpikeFilter {
  private previous: Move = [0, 0]
  /** A huge move that counts only if the next one carries it on. */
  private doubted: Move | null = null

  /** The move to apply now. */
  filter(move: Move): Move {
    const { doubted } = this
    this.doubted = null
    if (doubted && continues(doubted, move)) {
      this.previous = move
      return [doubted[0] + move[0], doubted[1] + move[1]]
    }
    if (Math.hypot(...move) > SUSPICIOUS && !continues(move, this.previous)) {
      this.doubted = move
      return [0, 0]
    }
    return (this.previous = move)
  }
}
