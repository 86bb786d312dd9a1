import { Bloom, EffectComposer } from '@react-three/postprocessing'

export default function Glow() {
  return (
    <EffectComposer multisampling={4}>
      <Bloom mipmapBlur luminanceThreshold={0.95} intensity={0.6} radius={0.7} />
    </EffectComposer>
  )
}
