import type { ArmourSlot } from '../../../world/player/inventory'

/** The faces of a box as rows of characters, with a space between faces: the front, and then a side, front edge last. */
export interface Painting {
  rows: readonly string[]
  /** The characters that fill its top and its bottom. */
  ends: string
}

export type Limb = 'head' | 'body' | 'arm' | 'leg'

export const SKIN_COLOURS: Readonly<Record<string, string>> = {
  H: '#5e2b20',
  h: '#8a4126',
  r: '#b05d30',
  S: '#c4825c',
  s: '#e3a97c',
  p: '#e0896e',
  m: '#93493f',
  w: '#fff6e3',
  e: '#2f5a44',
  T: '#b0782c',
  t: '#d9a03c',
  u: '#eec25e',
  G: '#2c6344',
  g: '#438c52',
  L: '#48302a',
  l: '#74492f',
  b: '#f2e2a0',
  N: '#333550',
  n: '#484e70',
}

/** A red-haired wanderer, in a yellow tunic with a green scarf and a satchel's strap. */
export const SKIN: Readonly<Record<Limb, Painting>> = {
  head: {
    ends: 'hS',
    rows: [
      'hrrhrrrh hhrrhrrh',
      'hhrhhhrh Hhhrhhrh',
      'HhSHShhH Hhhhhhhh',
      'HsssssSH HHhhHhhH',
      'swessews HHhHSsHs',
      'spssssps HHHHSSss',
      'sssmmsss HHHSssss',
      'SssssssS HHSSSsss',
    ],
  },
  body: {
    ends: 'gN',
    rows: [
      'gggggggg gggg',
      'lGggggGt GGGG',
      'tltuGgtt Tttt',
      'tulutgGt Tttt',
      'tutltgGt Tttt',
      'ttttlGtt Tttt',
      'Tttttltt Tttt',
      'TtttttlT TTtt',
      'LLLbbLLL LLLL',
      'ttuTtutt Tttt',
      'TttTTttT TTtt',
      'NnnnnnnN NNnn',
    ],
  },
  arm: {
    ends: 'uS',
    rows: [
      'tuut tuut',
      'tutt ttut',
      'tttt tttt',
      'Tttt Tttt',
      'TttT TTtT',
      'wwww wwww',
      'SSSS SSSS',
      'Ssss Ssss',
      'llll llll',
      'Ssss Ssss',
      'ssss ssss',
      'SsSs SSsS',
    ],
  },
  leg: {
    ends: 'nL',
    rows: [
      'nnnN Nnnn',
      'nnnN Nnnn',
      'nnnN Nnnn',
      'nnnN NNnn',
      'NnNN NnNn',
      'nnnN Nnnn',
      'NNNN NNNN',
      'llll llll',
      'LllL LLll',
      'LblL LLll',
      'llll Llll',
      'LLLL LLLL',
    ],
  },
}

/** What each piece of armour covers. The digits are its item's colours, from dark to light. */
export const ARMOUR: Readonly<Record<ArmourSlot, Partial<Record<Limb, Painting>>>> = {
  head: {
    head: {
      ends: '2.',
      rows: [
        '22333322 12233332',
        '22233222 11222222',
        '10022001 11111110',
        '1..11..1 11121111',
        '1......1 011110.1',
        '1......1 00110..1',
        '0......0 .000...0',
        '........ ........',
      ],
    },
  },
  chest: {
    body: {
      ends: '..',
      rows: [
        '21....12 2222',
        '231..132 1222',
        '23311332 1222',
        '22322322 1222',
        '22221222 1122',
        '12221221 1122',
        '11111111 1111',
        '12322321 1222',
        '11221211 1112',
        '00000000 0000',
      ],
    },
    arm: { ends: '3.', rows: ['2332 2332', '2322 2232', '1221 1221', '1111 1111', '0000 0000'] },
  },
  legs: {
    body: {
      ends: '..',
      rows: [...Array<string>(9).fill('........ ....'), '00033000 0000', '12222221 1222', '12211221 1122'],
    },
    leg: {
      ends: '..',
      rows: [
        '2321 1222',
        '2321 1222',
        '2221 1122',
        '1111 1111',
        '2331 1123',
        '1221 1122',
        '1111 1111',
        '1221 1122',
        '0000 0000',
      ],
    },
  },
  feet: {
    leg: {
      ends: '.0',
      rows: [...Array<string>(7).fill('.... ....'), '2332 2233', '1111 1111', '1221 1122', '2332 1223', '0000 0000'],
    },
  },
}
