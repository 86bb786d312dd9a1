import { BACKDROP, play } from '../play.mjs'

export const scenes = {
  async 'scene-captions'(page) {
    await play(page, {
      ...BACKDROP,
      mode: 'creative',
      settings: { captions: true },
      commands: [
        '/setblock -4 3 -3 netherrack',
        '/setblock -4 4 -3 fire',
        '/fill 3 3 -4 5 3 -2 lava',
        '/setblock 0 4 11 water',
      ],
    })
    await page.getByText('Water flows').waitFor()
  },
}
