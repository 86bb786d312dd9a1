/** From the smallest orb to the largest. */
export const ORB_TEXTURES = ['experience_orb_small', 'experience_orb', 'experience_orb_large']
